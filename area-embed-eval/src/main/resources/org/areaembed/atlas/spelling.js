// Compares spellings loosely.

// Letters that do not come apart into a Latin letter and an accent: Latin, Cyrillic and Greek ones.
const LATIN = new Map(`ß:ss æ:ae œ:oe ø:o đ:d ð:d þ:th ł:l ı:i ħ:h ŋ:n ə:e
  а:a б:b в:v г:g ґ:g д:d ђ:d е:e є:e ж:zh з:z ѕ:dz и:i і:i ј:j к:k л:l љ:lj м:m н:n њ:nj о:o п:p р:r с:s т:t ћ:c у:u ф:f х:h
  ц:ts ч:ch џ:dz ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya
  α:a β:v γ:g δ:d ε:e ζ:z η:i θ:th ι:i κ:k λ:l μ:m ν:n ξ:x ο:o π:p ρ:r σ:s ς:s τ:t υ:y φ:f χ:ch ψ:ps ω:o`.split(/\s+/).map(pair => pair.split(":")));

// In small Latin letters without accents, as far as the script allows.
function folded(text) {
  return text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[^\0-\x7f]/g, letter => LATIN.get(letter) ?? letter);
}

// What the usual ways to write a folded word without its special letters have in common, as ue for ü, aa for å or sh for š.
function skeleton(word) {
  return word
    .replace(/([aou])e/g, "$1")
    .replace(/oy/g, "u").replace(/ou/g, "u")
    .replace(/sch|sh/g, "s").replace(/tch|ch|ts/g, "c").replace(/zh/g, "z").replace(/kh/g, "h").replace(/dj/g, "d")
    .replace(/[jy]/g, "i")
    .replace(/(\D)\1+/g, "$1");
}

// The letters to add, drop, change or swap, or Infinity if they are more than the most.
function editsBetween(one, other, most) {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  let [earlier, last] = [[], d3.range(other.length + 1)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]) row[j] = Math.min(row[j], earlier[j - 2] + 1);
    }
    if (Math.min(...row) > most) return Infinity;
    [earlier, last] = [last, row];
  }
  return last.at(-1) > most ? Infinity : last.at(-1);
}

// The words nearest to a typed one. Of equally near ones, the earlier come first.
function nearWords(words, foldedWords, typed) {
  const wanted = folded(typed.trim());
  const most = wanted.length < 5 ? 1 : wanted.length < 9 ? 2 : 3;
  const distanceTo = word => (word !== wanted && word.startsWith(wanted) ? 1.5 : editsBetween(wanted, word, most));
  return d3.sort(foldedWords.map((word, index) => [words[index], distanceTo(word)]).filter(([, distance]) => distance < Infinity), ([, distance]) => distance)
    .map(([word]) => word);
}
