// Compares one area's vector with all others, when the reader asks.

const SIMILAR_LISTED = 5;

function similarities(data, origin) {
  const own = data.directions[origin];
  return data.directions.map(other => {
    if (!other) return NaN;
    let cosine = 0;
    for (let i = 0; i < own.length; i++) cosine += own[i] * other[i];
    return Math.max(-1, Math.min(1, cosine));
  });
}

function supportOf(data, area) {
  return data.posts[area] === 0 ? BORROWED : data.thinVectors[area] || data.withheld[area] ? THIN : SOLID;
}

// As AreaVectors.mostSimilar ranks them: thin areas, which smoothing made like their neighbors, only fill up a short list.
function mostSimilar(data, origin) {
  const cosines = similarities(data, origin);
  return data.areas
    .filter(area => area !== origin && data.directions[area] && data.posts[area] > 0)
    .sort((one, other) => data.thinVectors[one] - data.thinVectors[other] || cosines[other] - cosines[one])
    .slice(0, SIMILAR_LISTED)
    .map(area => ({ area, cosine: cosines[area] }));
}

function similarityLayer(data, origin) {
  const values = similarities(data, origin);
  return valueLayer({
    name: `Similarity to ${nameOf(data, origin)}`,
    note: "The cosine of two areas' vectors: 1 is alike, 0 unrelated and −1 opposite. Smoothing makes thin areas resemble their neighbors.",
    thin: data.layers[0].thin,
    values,
    palette: data.palettes.DIVERGING,
    low: -1,
    high: 1,
    textureOf: area => supportOf(data, area),
    readingOf: area => (Number.isNaN(values[area]) ? "" : values[area].toFixed(2)),
    columns: [["similarity", values.map(value => Math.round(100 * value) / 100)]],
  });
}
