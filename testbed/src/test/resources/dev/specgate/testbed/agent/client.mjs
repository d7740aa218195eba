// Starts the server named by the arguments, makes the calls in CALLS, and prints what came back.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, ...args] = process.argv.slice(2);
const client = new Client({ name: "testbed", version: "1" });
await client.connect(new StdioClientTransport({ command, args, env: { ...process.env } }));

const { tools } = await client.listTools();
/** @type {[name: string, input: Record<string, unknown>][]} */
const calls = Object.entries(JSON.parse(process.env.CALLS ?? "{}"));
const results = await Promise.all(
  calls.map(async ([name, input]) => [
    name,
    await client.callTool({ name, arguments: input }, undefined, { timeout: 240_000 }),
  ]),
);
await client.close();
console.log(JSON.stringify({ tools, results: Object.fromEntries(results) }));
