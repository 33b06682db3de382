// One round: game/bots/batch/rounds.py without the kitty, and tested against it.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { PLACES = 3, SUITS = 4, RANKS = 13, CARDS = 52, HAND_SIZE = 17, PLAYS = 51, KNAVE = 9 };
enum { WHOLE_SUIT = (1 << RANKS) - 1, TRICK_POINTS = 1 };
enum { LEFT = 1, RIGHT = 2 };

// The fields of a Batch, in its order but for the evidence.
typedef struct {
    int64_t place;
    int64_t hands[PLACES][SUITS], voids[PLACES][SUITS], spared[PLACES][SUITS];
    int64_t costs[SUITS], needs[PLACES];
    int64_t tricks_left, leader, led, top, top_place, penalty;
    float evidence[PLACES][CARDS];
} Round;

static inline int count(int64_t cards) { return __builtin_popcountll(cards); }
static inline int lowest(int64_t cards) { return __builtin_ctzll(cards); }
static inline int highest(int64_t cards) { return 63 - __builtin_clzll(cards); }
static inline int ranks_over(int rank) { return ~((2 << rank) - 1) & WHOLE_SUIT; }
static inline int to_play(const Round *r) { return (r->leader + r->place) % PLACES; }

static inline bool beats(int card, int top) {
    return card / RANKS == top / RANKS ? card > top : card < RANKS;
}

static inline int live_in(const Round *r, int suit) {
    return r->hands[0][suit] | r->hands[1][suit] | r->hands[2][suit];
}

static int points_left(const Round *r) {
    int points = r->tricks_left * TRICK_POINTS - r->penalty;
    for (int suit = 0; suit < SUITS; suit++)
        points -= (live_in(r, suit) >> KNAVE & 1) * r->costs[suit];
    return points;
}

static inline int legal_in(const Round *r, int suit) {
    const int64_t *hand = r->hands[r->place];
    return r->place && suit != r->led && hand[r->led] ? 0 : hand[suit];
}

// The legal cards, with only the lowest of any that are as good as each other.
static int64_t options_of(const Round *r) {
    int64_t options = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        int legal = legal_in(r, suit), plain = legal & ~(1 << KNAVE), standing = live_in(r, suit);
        if (r->place && r->top / RANKS == suit) standing |= 1 << r->top % RANKS;
        int next_up = ((plain << 1) + (standing ^ WHOLE_SUIT)) & standing;
        options |= (int64_t)(legal & ~(next_up & plain)) << suit * RANKS;
    }
    return options;
}

static int highest_equal(const Round *r, int64_t options, int option) {
    int suit = option / RANKS, higher = options >> suit * RANKS & ranks_over(option % RANKS);
    return suit * RANKS + highest(legal_in(r, suit) & ((higher & -higher) - 1));
}

static void gather_trick(Round *r) {
    const Round before = *r;
    for (int place = 0; place < PLACES; place++) {
        int from = (before.top_place + place) % PLACES;
        r->needs[place] = before.needs[from];
        memcpy(r->evidence[place], before.evidence[from], sizeof r->evidence[place]);
        for (int suit = 0; suit < SUITS; suit++) {
            r->hands[place][suit] = before.hands[from][suit];
            r->voids[place][suit] = before.voids[from][suit];
            r->spared[place][suit] = before.spared[from][suit];
        }
    }
    r->needs[0] -= TRICK_POINTS - r->penalty;
    r->tricks_left--;
    r->leader = (r->leader + r->top_place) % PLACES;
    r->place = r->led = r->top = r->top_place = r->penalty = 0;
}

static void play(Round *r, int card) {
    int place = r->place, suit = card / RANKS, rank = card % RANKS;
    r->hands[place][suit] ^= 1 << rank;
    if (place == 0) {
        r->led = suit, r->top = card;
    } else {
        int top_suit = r->top / RANKS, top_rank = r->top % RANKS;
        if (suit != r->led) {
            r->voids[place][r->led] = true;
            for (int side = 1; side < SUITS; side++) r->spared[place][side] |= rank != KNAVE;
        } else if (top_suit != r->led || top_rank > KNAVE) {
            r->spared[place][suit] |= rank != KNAVE;
        }
        if (beats(card, r->top)) r->top = card, r->top_place = place;
    }
    if (rank == KNAVE) r->penalty += r->costs[suit];
    if (++r->place == PLACES) gather_trick(r);
}
