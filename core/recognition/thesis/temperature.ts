/**
 * Temperature scaling (Guo et al. 2017): the T for which sigmoid(logit / T) has the least cross-entropy. The loss is
 * convex in β = 1/T, with slope Σ (sigmoid(β·x) − truth)·x, so bisection on the slope's sign finds it.
 */
export function fitTemperature(logits: ArrayLike<number>, truth: ArrayLike<number>): number {
  let [low, high] = [1 / 20, 20];
  while (high / low > 1.001) {
    const beta = Math.sqrt(low * high);
    let slope = 0;
    for (let at = 0; at < logits.length; at++)
      slope += (1 / (1 + Math.exp(-beta * logits[at])) - truth[at]) * logits[at];
    if (slope > 0) high = beta;
    else low = beta;
  }
  return 1 / Math.sqrt(low * high);
}
