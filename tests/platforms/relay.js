// Holds a network namespace open until its test ends, and joins each socket that it is handed to a port inside.
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

process.on('message', (port, outside) => pipeline(outside, connect(port, '127.0.0.1'), outside, () => {}));
process.on('disconnect', () => process.exit());
process.send('ready');
