//! Puts a module's functions in order of their names and lengths, and drops the names.
//! A generic function's copies then lie together, where gzip finds them.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

struct Order {
    /// Imported functions are numbered first, and stay where they are.
    imported: u32,
    /// The module's own functions, in their new order.
    bodies: Vec<usize>,
    /// Where each of those has gone.
    places: Vec<u32>,
}

pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imported, mut lengths, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => lengths.push(body.range().len()),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(section) = section.as_known() else { continue };
                for kind in section {
                    let Name::Function(namings) = kind? else { continue };
                    for naming in namings {
                        let naming = naming?;
                        // Without the hash, which tells the copies apart.
                        names.insert(
                            naming.index,
                            naming.name.rsplit_once("::h").map_or(naming.name, |it| it.0),
                        );
                    }
                }
            }
            _ => {}
        }
    }
    let mut bodies: Vec<usize> = (0..lengths.len()).collect();
    bodies.sort_by_cached_key(|&body| {
        let name = names.get(&(imported + body as u32)).copied().unwrap_or_default();
        // By the method first, since a derive writes it much the same for every type.
        (name.rsplit("::").next(), name, lengths[body])
    });
    let mut places = vec![0; lengths.len()];
    for (place, &body) in (imported..).zip(&bodies) {
        places[body] = place;
    }
    let mut module = Module::new();
    Order { imported, bodies, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(function.checked_sub(self.imported).map_or(function, |body| self.places[body as usize]))
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &body in &self.bodies {
            to.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader) -> Result<(), Error> {
        let code = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.bodies.clone().into_iter().try_for_each(|body| self.parse_function_body(to, code[body].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
