//! The book's fourteen scenarios: each one's worked example, variants and triggers, through real commands.

mod amsterdam;
mod book;
mod counterattack;
mod dragon;
mod footrace;
mod hidden_lab;
mod holidays;
mod luck_of_the_draw;
mod mark_o_polo;
mod salvage;
mod sheffield;
mod storming_the_castle;
mod two_nations;
mod uncivil_engineers;
mod wounded_company;
