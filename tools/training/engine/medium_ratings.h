// The ratings of game/bots/medium.py, in points, under the standard rules.
// The compiler is told its constants.

static inline float power(float base, int times) {
    float product = 1;
    while (times--) product *= base;
    return product;
}

static inline int unseen_in(const Round *r, int suit) {
    return live_in(r, suit) ^ r->hands[r->place][suit];
}

// The chance that the seat in `place` holds any one unseen card of the suit.
static inline float share_of(const Round *r, int place, int suit) {
    return r->voids[place][suit] ? 0 : r->voids[PLACES - place - r->place][suit] ? 1 : 0.5f;
}

static float top_chance(const Round *r, int place, int card, int suit, int value, bool is_ruff) {
    int unseen = unseen_in(r, suit);
    int higher = count(suit == card / RANKS ? unseen & ranks_over(card % RANKS) : unseen);
    int lower = count(unseen) - higher;
    float can = 1 - power(1 - share_of(r, place, suit), higher);
    if (value > 0) return can * (lower ? OVERTAKES : 1);
    return is_ruff ? 0 : can * power(FORCED, lower);
}

static float knave_threat(const Round *r, int place, int card, int suit) {
    bool falls = unseen_in(r, suit) >> KNAVE & 1 && !beats(suit * RANKS + KNAVE, card);
    return falls * share_of(r, place, suit) * r->costs[suit];
}

static float likely_gain(const Round *r, int card) {
    if (r->place && !beats(card, r->top)) return 0;
    int suit = card / RANKS, led = r->place ? r->led : suit;
    int value = TRICK_POINTS - r->penalty - (card % RANKS == KNAVE) * r->costs[suit];
    float holds = 1, dropped = 0;
    for (int place = r->place + 1; place < PLACES; place++) {
        float lacks = power(1 - share_of(r, place, led), count(unseen_in(r, led))), worst = 0;
        float tops = suit == led ? top_chance(r, place, card, led, value, false) : 0;
        float ruffs = led ? top_chance(r, place, card, 0, value, true) : 0;
        holds *= 1 - (1 - lacks) * tops - lacks * ruffs;
        for (int each = 0; each < SUITS; each++)
            worst = fmaxf(worst, knave_threat(r, place, card, each));
        dropped += knave_threat(r, place, card, led) * (1 - lacks) + lacks * worst;
    }
    return holds * (value - dropped);
}

static float medium_rating(const Round *r, int card) {
    int suit = card / RANKS, rank = card % RANKS, cost = r->costs[suit];
    int own = r->hands[r->place][suit], unseen = unseen_in(r, suit);
    float rating = likely_gain(r, card);
    if (r->place == 0)
        rating += LONG_SUIT * (count(own) - count(unseen)) + FLUSHES * cost * (unseen >> KNAVE & 1);
    if (rank == KNAVE) return rating + KEPT_KNAVE * cost;
    if (own >> KNAVE & 1) rating -= GUARDS * cost / (count(own) - 1);
    rating -= KEPT_RANK * (rank + 2) + KEPT_MASTER / power(1 + count(unseen >> rank), 2);
    return rating - KEPT_TRUMP * (suit == 0);
}
