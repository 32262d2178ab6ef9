import {setTimeout} from 'node:timers/promises';

const PATIENCE_MILLISECONDS = 60000;

/**
 * Asks until the answer is truthy, and gives that answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {() => Promise<string>|string} complaint
 */
export async function until(ask, complaint) {
    for (const end = performance.now() + PATIENCE_MILLISECONDS; performance.now() < end; await setTimeout(20)) {
        const answer = await ask();
        if (answer)
            return answer;
    }
    throw new Error(await complaint());
}
