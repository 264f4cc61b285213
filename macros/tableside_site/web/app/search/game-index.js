// One game's documents, searchable: where each word stands, and which documents to rank in full.

import { Lexicon } from "tableside/search/lexicon";
import { Phraser, typedWords, weightOf } from "tableside/search/phrasings";
import { FIELDS, namesOf, score } from "tableside/search/ranking";

/** @typedef {import("tableside/search/phrasings").Slot} Slot */
/** @typedef {import("tableside/search/phrasings").Phrasing} Phrasing */
/** @typedef {keyof typeof FIELDS} Field */
/**
 * @typedef {{ id: number, word: string, worth: number, repeated: number }} Sighting A word in a
 *   document. `worth` is that of its best field, and `repeated` nears 1 as it is used more.
 */

/** Only so many documents get the full ranking, however large the game. Long queries cost more. */
const mostRanked = (/** @type {number} */ words) => Math.max(30, 150 / words);
/** A hit far below the best is noise. */
const LEAST_SHARE = 0.3;
/** As in BM25, repeats soon stop counting, and count for less in a long field. */
const REPEATS = { half: 1.5, fieldLength: 40, toShortlist: 0.2 };

export class GameIndex {
  /** @type {{ document: SearchDocument, names: import("tableside/search/ranking").Name[] }[]} */
  #candidates = [];
  #lexicon;
  #phraser;
  /** @type {Map<string, Sighting[]>} */
  #byWord = new Map();
  /** @type {WeakMap<Slot["readings"], Sighting[]>} */
  #byReadings = new WeakMap();
  /** For words of names that lose an accent in the index. @type {Map<string, string>} */
  #spellings = new Map();

  /** Add every document before the first search. @param {string} game @param {SearchData["synonyms"]} synonyms @param {Grammar} [grammar] */
  constructor(game, synonyms, grammar) {
    this.game = game;
    this.#lexicon = new Lexicon(grammar);
    this.#phraser = new Phraser(this.#lexicon, synonyms);
  }

  /** @param {SearchDocument} document */
  add(document) {
    const { title, label, table, kinds, aliases, terms, answer, notes, stats, text, rows } =
      document;
    const words = (/** @type {unknown[]} */ ...texts) =>
      this.#lexicon.grammar.wordsOf(texts.flat(2).join(" "));
    const cells = notes?.map(([, cell]) => cell);
    /** @type {Record<Field, string[]>} */
    const fields = {
      title: words(title),
      kinds: words(table ?? label, kinds, document.under),
      aliases: words(aliases, terms),
      situations: words(document.situations),
      answer: words(answer, cells),
      text: words(text, stats, rows),
    };
    this.#record(fields);
    for (const spelling of [title, aliases, terms].join(" ").match(/\p{L}+/gu) ?? []) {
      if (/[^ -~]/.test(spelling))
        this.#spellings.set(words(spelling).join(" "), spelling.toLowerCase());
    }
    this.#lexicon.add(
      fields.title,
      [...fields.aliases, ...fields.kinds],
      [...fields.situations, ...fields.answer, ...fields.text],
    );
    for (const name of table ? [] : [title, ...(terms ?? [])]) this.#phraser.addInitials(name, 2);
    // Two letters would fit too many aliases.
    for (const name of aliases ?? []) this.#phraser.addInitials(name, 3);
    this.#candidates.push({ document, names: namesOf(document, this.#lexicon.grammar) });
  }

  /** @param {string} query @returns {Hit[]} The best first. */
  search(query) {
    /** @type {Map<number, { score: number, slots: Slot[] }>} */
    const best = new Map();
    const terms = this.#phraser.termsFor(query);
    const weigh = (/** @type {string} */ word) => this.#lexicon.weight(word);
    for (const found of this.#shortlist(this.#phraser.phrasings(query))) {
      const [candidate, { slots, trust }] = [this.#candidates[found.id], found.phrasing];
      // "melee" asks for Close Assault, the core rule, even though a weapon trait has that name.
      const isMeant = candidate.document.core && terms.includes(`${candidate.names[0].words}`);
      const scored = (isMeant ? 1 : trust) * score(candidate, slots, found, weigh);
      if (scored > (best.get(found.id)?.score ?? 0)) best.set(found.id, { score: scored, slots });
    }
    const ranked = [...best].sort(([a, p], [b, q]) => q.score - p.score || a - b);
    return ranked
      .filter(([, { score }]) => score >= LEAST_SHARE * ranked[0][1].score)
      .map(([id, { score, slots }]) => ({
        game: this.game,
        document: this.#candidates[id].document,
        score,
        buried: () => this.#buried(id, slots),
      }));
  }

  /** For a query with no hits: the game's nearest words. @param {string} query @param {number} count */
  nearest(query, count) {
    const words = typedWords(query, this.#lexicon.grammar).sort((a, b) => b.length - a.length);
    const found = words.length ? this.#lexicon.nearest(words[0]).slice(0, count) : [];
    return found.map(({ text, distance }) => ({
      text: this.#spellings.get(text) ?? text,
      distance,
    }));
  }

  /** Note where the next document's words stand. @param {Record<Field, string[]>} fields */
  #record(fields) {
    const id = this.#candidates.length;
    /** @type {Map<string, { worth: number, uses: number }>} */
    const counts = new Map();
    for (const [field, words] of Object.entries(fields)) {
      const worth = FIELDS[/** @type {Field} */ (field)];
      const use = worth / (1 + words.length / REPEATS.fieldLength);
      for (const word of words) {
        const count = counts.get(word) ?? { worth, uses: 0 };
        [count.worth, count.uses] = [Math.max(count.worth, worth), count.uses + use];
        counts.set(word, count);
      }
    }
    for (const [word, { worth, uses }] of counts) {
      if (!this.#byWord.has(word)) this.#byWord.set(word, []);
      this.#byWord.get(word)?.push({ id, word, worth, repeated: uses / (uses + REPEATS.half) });
    }
  }

  /** @param {number} id @param {Slot[]} slots */
  #buried(id, slots) {
    return slots
      .flatMap((slot) => this.#sightings(slot).find((sighting) => sighting.id === id) ?? [])
      .filter(({ worth, word }) => worth <= FIELDS.text && !this.#lexicon.grammar.isSlight(word))
      .map(({ word }) => word);
  }

  /** The documents that hold the most of some phrasing. @param {Phrasing[]} phrasings */
  #shortlist(phrasings) {
    const count = this.#candidates.length;
    const found = [];
    let most = 0;
    const sums = phrasings.map((phrasing) => {
      const asked = weightOf(phrasing.slots);
      const [covered, repeated] = [new Float64Array(count), new Float64Array(count)];
      // Slight words can add to a hit, but make one only when the query has nothing else.
      const telling = phrasing.slots.filter((slot) => slot.weight > 1);
      for (const slot of new Set([...telling, ...phrasing.slots])) {
        const [opens, share] = [!telling.length || slot.weight > 1, slot.weight / asked];
        for (const sighting of this.#sightings(slot)) {
          if (!opens && !covered[sighting.id]) continue;
          covered[sighting.id] += sighting.worth * share;
          repeated[sighting.id] += sighting.repeated * share;
          most = Math.max(most, covered[sighting.id] * phrasing.trust);
        }
      }
      return { phrasing, covered, repeated };
    });
    for (let id = 0; id < count; id++) {
      for (const { phrasing, covered, repeated } of sums) {
        const promise = phrasing.trust * (covered[id] + REPEATS.toShortlist * repeated[id]);
        if (promise <= LEAST_SHARE * most) continue;
        found.push({ id, phrasing, promise, covered: covered[id], repeated: repeated[id] });
      }
    }
    const limit = mostRanked(phrasings[0].slots.length) * Math.min(2, phrasings.length);
    return found.sort((a, b) => b.promise - a.promise).slice(0, limit);
  }

  /** Each document's best sighting of any of a slot's readings. @param {Slot} slot */
  #sightings({ readings }) {
    const known = this.#byReadings.get(readings);
    if (known) return known;
    /** @type {Map<number, Sighting>} */
    const found = new Map();
    for (const [word, fit] of readings) {
      for (const { id, worth, repeated } of this.#byWord.get(word) ?? []) {
        const other = found.get(id);
        if (!other) found.set(id, { id, word, worth: worth * fit, repeated: repeated * fit });
        else {
          other.repeated += (1 - other.repeated) * repeated * fit;
          if (worth * fit > other.worth) [other.word, other.worth] = [word, worth * fit];
        }
      }
    }
    const sightings = [...found.values()];
    this.#byReadings.set(readings, sightings);
    return sightings;
  }
}
