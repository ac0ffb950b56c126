import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { ReadEvent, ReadJob } from "./job";
import { LargeDocuments } from "./large-documents";
import { runReadJob } from "./read-job";
import { Counter, type Parcel, type WorkerData } from "./wire";

/** Below this, starting a thread costs more than it saves. */
const WORTH_A_THREAD = 4 * 1024 * 1024;
const MOST_WORKERS = 2;

/** Left to itself, V8 lets each thread's heap grow fourfold before it collects the garbage. */
const HEAP_GROWTH = "--heap-growing-percent=30";

/** The build puts the worker beside this module. Run from source, there is none. */
const WORKER = new URL("./worker.js", import.meta.url);

export function bytesToRead(job: ReadJob): number {
  const grewBy = job.size - (job.earlier?.reading.resume ? job.earlier.size : 0);
  return grewBy > 0 ? grewBy : job.size;
}

/** Reads and parses the files, on worker threads if that pays. Events of one job come in order. */
export async function readAll(
  jobs: ReadJob[],
  receive: (job: number, event: ReadEvent) => void,
): Promise<void> {
  const bytes = jobs.reduce((sum, job) => sum + bytesToRead(job), 0);
  if (bytes >= WORTH_A_THREAD && existsSync(WORKER)) return readOnWorkers(jobs, receive);
  const large = new LargeDocuments();
  for (const [index, job] of jobs.entries()) {
    await runReadJob(job, (event) => receive(index, event), large);
  }
}

async function readOnWorkers(jobs: ReadJob[], receive: (job: number, event: ReadEvent) => void) {
  setFlagsFromString(HEAP_GROWTH);
  const counters = new Int32Array(new SharedArrayBuffer(4 * Object.keys(Counter).length));
  const workerData: WorkerData = { jobs, counters };
  const count = Math.min(availableParallelism(), MOST_WORKERS, jobs.length);
  const workers = Array.from({ length: count }, () => new Worker(WORKER, { workerData }));

  const finish = (worker: Worker) =>
    new Promise<void>((resolve, reject) => {
      worker.on("error", reject);
      worker.on("exit", () => resolve());
      worker.on("message", (parcel: Parcel) => {
        try {
          for (const [job, event] of parcel.events) receive(job, event);
        } catch (error) {
          // Nothing more may be written once a write has failed and rolled back.
          for (const each of workers) each.removeAllListeners("message");
          reject(error);
        }
        Atomics.sub(counters, Counter.bytesInFlight, parcel.bytes);
        Atomics.notify(counters, Counter.bytesInFlight);
      });
    });

  try {
    await Promise.all(workers.map(finish));
  } finally {
    for (const worker of workers) worker.removeAllListeners("message");
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
