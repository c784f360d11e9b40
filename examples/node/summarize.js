// Usage: node summarize.js [ADDRESS [FILE]]
// Prints each chosen sentence as sliced from the source by the offsets that the server returned.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const SAMPLE =
  "🌉 הגשר החדש נפתח היום לתנועה. אלפי תושבים 👨‍👩‍👧 חצו את הגשר ברגל. " +
  "מזג האוויר היה נעים ☀️ לאורך כל הבוקר. העירייה 🎉 תבנה גשר נוסף בשנה הבאה.";

const [address = "127.0.0.1:50051", file] = process.argv.slice(2);
const text = file ? readFileSync(file, "utf8") : SAMPLE;

const proto = fileURLToPath(new URL("../../protos/museec/v1/summarizer.proto", import.meta.url));
const { museec } = grpc.loadPackageDefinition(protoLoader.loadSync(proto, { defaults: true }));
const client = new museec.v1.SummarizerService(address, grpc.credentials.createInsecure());

const request = {
  documents: [{ text }],
  limit: { sentences: 2 },
  offsetUnit: "OFFSET_UNIT_UTF16", // what JavaScript's strings count
};

client.summarize(request, { deadline: Date.now() + 60_000 }, (error, summary) => {
  client.close();
  if (error) {
    console.error(`${grpc.status[error.code]}: ${error.details}`);
    process.exitCode = 1;
    return;
  }
  for (const { start, end } of summary.sentences) {
    console.log(`${start}-${end}\t${text.slice(start, end)}`);
  }
});
