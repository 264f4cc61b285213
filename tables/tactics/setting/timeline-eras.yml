title: Galactic timeline
label: Timeline
entries:
  timeline-earth:
    title: "2051–2152: Earth and the Solar System"
    page: 184
    aliases: [galactic timeline, history, Hegemony Wars, Sky-Reach, Nearest Ground, Tech Era]
    answer: Humanity settles its own system, stagnates, fights the Hegemony Wars and discovers faster-than-light travel.
    body: |
      | Year | Event |
      |---|---|
      | 2051 | Non-linear computing appears. |
      | 2069 | Drones mine the Moon and asteroids. |
      | 2074 | People settle across the solar system. |
      | 2084 | Cosmos 9 is lost with 163 aboard; the Nearest Ground movement forms against deep space. |
      | 2086 | The Expedition 3 probe wrecks Cosmos 7; sabotage is suspected. |
      | c. 2097–2144 | The stagnation stalls science and trade. |
      | c. 2099–2147 | Hegemony Wars: corporations and blocs replace nations. |
      | 2132 | The secret Sky-Reach project starts in the Urals. |
      | 2144 | Its probe tests the theory of star travel. |
      | 2148–c. 2168 | The first Tunnel drive opens the Tech Era. |
      | 2152 | Fourth-generation AI spreads, and tech cults with it. |
  timeline-colonies:
    title: "2167–2249: The Colonies"
    page: 186
    aliases: [First Colonial War, Separation Wars, Star-Ward Leap, first contact, Unity founded, Procyon Wars]
    answer: Colonies spread, rebel and meet the K'Erin. Unity is founded in 2249.
    body: |
      | Year | Event |
      |---|---|
      | 2167 | The first permanent colonies are settled. |
      | 2177–2179 | First Colonial War: three colonies win self-rule. |
      | 2190 | Karlenhertz generators make artificial Weak Points. |
      | 2204 | Terraforming becomes possible. |
      | 2211 | The Star-Ward Leap brings mass settlement and gene editing. |
      | 2213 | Human psionics are proven. |
      | 2217–2236 | Separation Wars split human space. |
      | 2224 | A scout meets the K'Erin. |
      | 2224 | K'Erin Contact War: humans earn the title Worthy Foe. |
      | 2249 | The Core Worlds form Unity. |
  timeline-unity:
    title: "2254–2352: The Rise of Unity"
    page: 188
    aliases: [Wayward Wars, Renegade Wars, first Converted incursion, uplift program, origin of the Fringe]
    answer: Unity absorbs most human worlds, meets its neighbors and helps repel the first Converted invasion. The Fringe breaks loose.
    body: |
      | Year | Event |
      |---|---|
      | 2254–2285 | Wayward Wars: Unity expands, and the Swarm gets loose. |
      | 2258 | Colony Z-229 is found to have become [[clones|the Many]], a hive mind. |
      | 2259 | [[serian|Engineer]] envoys arrive. |
      | 2288 | The Precursors bring a vague warning. |
      | 2290 | The Converted invade and are all but beaten in eight months. |
      | 2292–2299 | Hulkers, Stalkers and most Ferals are bred, until a scandal over Converted technology. |
      | 2298–2301 | Precursors and K'Erin fight over protectorates. |
      | 2305 | The Swift turn up on hundreds of worlds. |
      | 2306–2309 | A second K'Erin–Unity war ends in arms treaties. |
      | 2329–2352 | Renegade Wars create the Fringe. |
    rulings:
      - printed: The entry for 2292–2299 has the uplift program end in 2279.
        ruling: Read 2299.
        reason: The scandal concerns technology taken in the invasion of 2290.
        confidence: likely
  timeline-invasions:
    title: "2357–2468: The Great Invasions"
    page: 189
    aliases: [Converted Wars, Horde Dominion War, War of Steel Honor, Cybernetic War, Reclamation War, present day]
    answer: Three more Converted wars and half a century against the Horde lead up to the present, 2468.
    body: |
      | Year | Event |
      |---|---|
      | 2357–2369 | The second Converted war falls hardest on the Precursors. |
      | 2367 | Signals come from the galactic core, then recur every 22 years. |
      | 2368 | Unity and the Precursors garrison Joint Defense worlds. |
      | 2370 | Unity meets the Manipulators. |
      | 2372 | The Soulless appear at the galaxy's rim. |
      | 2372–2374 | War of Steel Honor: K'Erin and Soulless fight to a draw. |
      | 2373–2374 | Uplift rebellions win the Ferals recognition. |
      | 2374–2380 | The third Converted war costs 17 worlds. |
      | 2383 | The Skulkers open relations and spread abroad. |
      | 2386 | Abductor raids are first reported. |
      | 2390–2400 | Cybernetic War: the Soulless lead the fourth fight against the Converted. |
      | 2403 | The Horde emerges from portals on three worlds. |
      | 2403–2454 | Horde Dominion War: it ends when the last portal world is destroyed. |
      | 2461–2465 | The Reclamation War regains little from the Converted. |
      | 2467 | Hakshan envoys arrive. |
      | 2468 | The present. |
