import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { tuneEngine } from "../engine";
import type { Emit, ReadJob } from "./job";
import { LargeDocuments } from "./large-documents";
import { runReadJob } from "./read-job";
import { Counter, type Parcel } from "./wire";

/** Below this, starting a thread costs more than it saves. */
const WORTH_A_THREAD = 4 * 1024 * 1024;
const MOST_WORKERS = 2;

/** The build puts the worker beside this module. Run from source, there is none. */
const WORKER = new URL("./worker.js", import.meta.url);

/** How much there is to read in all. */
export interface Load {
  jobs: number;
  bytes: number;
}

/** Jobs that are read together, each with the receiver of its events. Those come in order. */
export type Round = { job: ReadJob; receive: Emit }[];

export function bytesToRead(job: ReadJob): number {
  const grewBy = job.size - (job.earlier?.reading.resume ? job.earlier.size : 0);
  return grewBy > 0 ? grewBy : job.size;
}

/** Reads and parses files, on worker threads if that pays. A round ends before the next is taken. */
export async function readAll(load: Load, rounds: Iterable<Round>): Promise<void> {
  if (load.bytes >= WORTH_A_THREAD && existsSync(WORKER)) return readOnWorkers(load, rounds);
  const large = new LargeDocuments();
  for (const round of rounds) {
    for (const { job, receive } of round) await runReadJob(job, receive, large);
  }
}

async function readOnWorkers(load: Load, rounds: Iterable<Round>): Promise<void> {
  tuneEngine();
  const counters = new Int32Array(new SharedArrayBuffer(4 * Object.keys(Counter).length));
  const count = Math.min(availableParallelism(), MOST_WORKERS, load.jobs);
  // A program that uses the package may run with this flag, and no worker starts with it.
  const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type"))
    ? []
    : undefined;
  const start = () => new Worker(WORKER, { workerData: counters, execArgv });
  const workers = Array.from({ length: count }, start);
  const stopListening = () => workers.forEach((worker) => worker.removeAllListeners("message"));

  const takePart = (worker: Worker, round: Round) =>
    new Promise<void>((resolve, reject) => {
      worker.on("message", (parcel: Parcel) => {
        try {
          for (const [job, event] of parcel.events) round[job]?.receive(event);
        } catch (error) {
          // Nothing more may be written once a write has failed and rolled back.
          stopListening();
          reject(error);
        }
        Atomics.sub(counters, Counter.bytesInFlight, parcel.bytes);
        Atomics.notify(counters, Counter.bytesInFlight);
        if (parcel.isLast) resolve();
      });
      worker.postMessage(round.map(({ job }) => job));
    });

  async function readRounds(): Promise<void> {
    for (const round of rounds) {
      Atomics.store(counters, Counter.nextJob, 0);
      await Promise.all(workers.map((worker) => takePart(worker, round)));
      stopListening();
    }
  }

  try {
    await Promise.race([readRounds(), ...workers.map(failureOf)]);
  } finally {
    stopListening();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A worker waits for more until it is terminated, so one that ends by itself has failed. */
async function failureOf(worker: Worker): Promise<never> {
  const [code] = await once(worker, "exit");
  throw new Error(`a reading thread ended early, with code ${code}`);
}
