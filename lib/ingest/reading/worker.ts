import { parentPort, workerData } from "node:worker_threads";
import type { ShapeText } from "@/lib/store/shapes";
import type { ReadEvent, ReadJob } from "./job";
import { LargeDocuments } from "./large-documents";
import { runReadJob } from "./read-job";
import { Counter, type Parcel } from "./wire";

/** Bounds the memory taken by rows that wait for the writer. */
const MOST_BYTES_IN_FLIGHT = 8 * 1024 * 1024;
const BYTES_PER_PARCEL = 256 * 1024;
const BYTES_PER_EVENT = 2048;
const BYTES_PER_PROBLEM = 200;

const counters = workerData as Int32Array;
const large = new LargeDocuments(counters.subarray(Counter.largeDocumentTurn));
const sentShapes = new WeakSet<ShapeText>();
let parcel: Parcel = { events: [], bytes: 0 };

function send(): void {
  for (;;) {
    const inFlight = Atomics.load(counters, Counter.bytesInFlight);
    if (inFlight < MOST_BYTES_IN_FLIGHT) break;
    Atomics.wait(counters, Counter.bytesInFlight, inFlight);
  }
  Atomics.add(counters, Counter.bytesInFlight, parcel.bytes);
  parentPort?.postMessage(parcel);
  parcel = { events: [], bytes: 0 };
}

function emit(job: number, event: ReadEvent): void {
  if (event.type === "batch") {
    parcel.bytes += event.batch.bytes;
    event.batch.shapes = event.batch.shapes.map(abridged);
  }
  if (event.type === "finished") parcel.bytes += event.result.problems.length * BYTES_PER_PROBLEM;
  parcel.events.push([job, event]);
  parcel.bytes += BYTES_PER_EVENT;
  if (parcel.bytes >= BYTES_PER_PARCEL) send();
}

/** Batches have most of their shapes in common, and the writer needs the text of each only once. */
function abridged(shape: ShapeText | string): ShapeText | string {
  if (typeof shape === "string") return shape;
  if (sentShapes.has(shape)) return shape.digest;
  sentShapes.add(shape);
  return shape;
}

parentPort?.on("message", async (jobs: ReadJob[]) => {
  for (;;) {
    const index = Atomics.add(counters, Counter.nextJob, 1);
    const job = jobs[index];
    if (!job) break;
    await runReadJob(job, (event) => emit(index, event), large);
  }
  parcel.isLast = true;
  send();
});
