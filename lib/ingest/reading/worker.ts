import { parentPort, workerData } from "node:worker_threads";
import type { ShapeText } from "@/lib/store/shapes";
import type { ReadEvent } from "./job";
import { LargeDocuments } from "./large-documents";
import { runReadJob } from "./read-job";
import { Counter, type Parcel, type WorkerData } from "./wire";

/** Bounds the memory taken by rows that wait for the writer. */
const MOST_PARCELS_IN_FLIGHT = 8;
const ROWS_PER_PARCEL = 2048;
const EVENTS_PER_PARCEL = 128;

const { jobs, counters } = workerData as WorkerData;
const large = new LargeDocuments(counters.subarray(Counter.largeDocumentTurn));
const sentShapes = new WeakSet<ShapeText>();
let parcel: Parcel = [];
let rows = 0;

function send(): void {
  for (;;) {
    const inFlight = Atomics.load(counters, Counter.parcelsInFlight);
    if (inFlight < MOST_PARCELS_IN_FLIGHT) break;
    Atomics.wait(counters, Counter.parcelsInFlight, inFlight);
  }
  Atomics.add(counters, Counter.parcelsInFlight, 1);
  parentPort?.postMessage(parcel);
  parcel = [];
  rows = 0;
}

function emit(job: number, event: ReadEvent): void {
  if (event.type === "batch") {
    rows += event.batch.size;
    event.batch.shapes = event.batch.shapes.map(abridged);
  }
  if (parcel.push([job, event]) >= EVENTS_PER_PARCEL || rows >= ROWS_PER_PARCEL) send();
}

/** Batches have most of their shapes in common, and the writer needs the text of each only once. */
function abridged(shape: ShapeText | string): ShapeText | string {
  if (typeof shape === "string") return shape;
  if (sentShapes.has(shape)) return shape.digest;
  sentShapes.add(shape);
  return shape;
}

for (;;) {
  const index = Atomics.add(counters, Counter.nextJob, 1);
  const job = jobs[index];
  if (!job) break;
  await runReadJob(job, (event) => emit(index, event), large);
}
send();
