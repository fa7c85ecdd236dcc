// The queue of the jobs of odds, and the workers that run them. veilleur/browser/odds.py gives it the jobs.

const MOST_WORKERS = 2;
// A worker cannot be interrupted, only replaced, which takes longer than most jobs do.
const PATIENCE_MILLISECONDS = 1500;
const NO_RESULT = new Uint8Array();

const queue = [];
/** Each has a Web Worker, and the job that it runs with the time at which that began. */
const workers = new Set();

function startWorker() {
  const worker = { thread: new Worker(new URL("odds_worker.js", import.meta.url), { type: "module" }) };
  worker.thread.onmessage = ({ data: { isReady, share, result } }) => {
    if (isReady) worker.isReady = true;
    if (share !== undefined) worker.job.share = share;
    if (result) {
      worker.job.finish(result);
      worker.job = null;
    }
    dispatch();
  };
  worker.thread.onerror = () => {
    // One that could not even start fails a job all the same, or it would be started again for ever.
    (worker.job ?? queue.shift())?.finish(NO_RESULT);
    endWorker(worker);
    dispatch();
  };
  workers.add(worker);
}

function endWorker(worker) {
  worker.thread.terminate();
  workers.delete(worker);
}

const isSlow = (worker) => worker.job && performance.now() - worker.began >= PATIENCE_MILLISECONDS;
let nextDispatch;

function dispatch() {
  for (const worker of workers) {
    if (isSlow(worker) && worker.job.isCancelled) {
      endWorker(worker);
    } else if (worker.isReady && !worker.job && queue.length) {
      Object.assign(worker, { job: queue.shift(), began: performance.now() });
      worker.thread.postMessage(worker.job.pickled);
    }
  }
  if (queue.length && workers.size < MOST_WORKERS && [...workers].every(isSlow)) startWorker();
  clearTimeout(nextDispatch);
  if ([...workers].some((worker) => worker.job)) nextDispatch = setTimeout(dispatch, PATIENCE_MILLISECONDS / 4);
}

export const oddsWorkers = {
  submit(pickled) {
    const job = { pickled: pickled.toJs(), share: 0 };
    job.result = new Promise((resolve) => (job.finish = resolve));
    job.cancel = () => {
      job.isCancelled = true;
      if (queue.includes(job)) queue.splice(queue.indexOf(job), 1);
      job.finish(NO_RESULT);
    };
    queue.push(job);
    dispatch();
    return job;
  },
};
