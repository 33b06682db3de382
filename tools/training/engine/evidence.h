// What the plays suggest: play_evidence.py and card_odds.py, and tested against them.

#include <math.h>

enum { SUIT_ODDS = HIGHEST + LOWEST + 4, CARD_ODDS = 8 };

// Five times as quick as tanhf, and exact enough for an input.
static inline float squash(float x) { return 1 - 2 / (expf(fminf(2 * x, 30)) + 1); }

typedef struct {
    int knave, over, under;
} Standing;

static inline Standing standing_of(int live, int rank) {
    int over = count(live >> (rank + 1)), under = count(live & ((1 << rank) - 1));
    return (Standing){(live >> KNAVE & 1) * (1 + (rank >= KNAVE) + (rank > KNAVE)),
                      (over > 0) + (over > 2), (under > 0) + (under > 2)};
}

static void play_with_evidence(const float *cells, Round *r, int card) {
    typedef struct {
        float by_penalty[24][3][4][8][2][4], by_rank[24][3][3][8][3][3];
        float by_knave[24][4][3][8][4][3];
    } Tables;
    _Static_assert(sizeof(Tables) == EVIDENCE_CELLS * sizeof(float), "not the game's tables");
    const Tables *tables = (const Tables *)cells;
    int suit = card / RANKS, rank = card % RANKS, penalty = r->penalty < 2 ? r->penalty : 2;
    int action = r->place * 8 + (suit == 0) * 4 + (suit == r->led) * 2;
    action += r->place && beats(card, r->top);
    Standing own = standing_of(live_in(r, suit), rank);
    for (int s = 0; s < SUITS; s++) {
        int live = live_in(r, s), step = -count(live & ((1 << rank) - 1));
        for (int rest = live; rest; rest &= rest - 1, step++) {
            int other = s * RANKS + lowest(rest), wins = r->place && beats(other, r->top);
            int gap = s != suit ? s == 0 : step < -3 ? 2 : step > 3 ? 7 : 5 + step - (step > 0);
            Standing its = standing_of(live, lowest(rest));
            r->evidence[r->place][other] +=
                tables->by_penalty[action][penalty][own.knave][gap][wins][its.knave] +
                tables->by_rank[action][own.over][own.under][gap][its.over][its.under] +
                tables->by_knave[action][own.knave][own.over][gap][its.knave][its.over];
        }
    }
    play(r, card);
}

// For each card: from 1, surely on the left, to -1, surely on the right. `sides` comes as zeros.
static void find_sides(const Round *r, const int *free_slots, float *sides) {
    int left = (r->place + LEFT) % PLACES, right = (r->place + RIGHT) % PLACES, cards[CARDS];
    float evidence[CARDS], sum = 0, size = free_slots[LEFT] + free_slots[RIGHT] + 2 * LEAST_SLOTS;
    int free_cards = 0;
    for (int s = 0; s < SUITS; s++)
        for (int rest = r->hands[left][s] | r->hands[right][s]; rest; rest &= rest - 1) {
            int card = s * RANKS + lowest(rest);
            if ((sides[card] = r->voids[right][s] - r->voids[left][s])) continue;
            sum += evidence[free_cards] = r->evidence[left][card] - r->evidence[right][card];
            cards[free_cards++] = card;
        }
    float odds = (free_slots[LEFT] + LEAST_SLOTS) / (free_slots[RIGHT] + LEAST_SLOTS);
    float shift = logf(odds) / 2 - sum / size;
    float lack = free_slots[LEFT] - free_slots[RIGHT], derivative = size + DAMPING;
    for (int at = 0; at < free_cards; at++) {
        float side = squash(evidence[at] + shift);
        lack -= side, derivative -= side * side;
    }
    for (int at = 0; at < free_cards; at++)
        sides[cards[at]] = squash(evidence[at] + shift + lack / derivative);
}

static void fill_odds(const Round *r, const int *free_slots, int64_t options,
                    float (*by_suit)[SUIT_ODDS], float (*by_card)[CARD_ODDS]) {
    float sides[CARDS] = {0};
    find_sides(r, free_slots, sides);
    for (int s = 0; s < SUITS; s++) {
        int unseen = live_in(r, s) ^ r->hands[r->place][s];
        float *inputs = by_suit[s], *side = &sides[s * RANKS], sum = 0, left = 1, right = 1;
        for (int pick = 0, rest = unseen; pick < HIGHEST; pick++) {
            *inputs++ = rest ? side[highest(rest)] : 0;
            if (rest) rest ^= 1 << highest(rest);
        }
        for (int pick = 0, rest = unseen; pick < LOWEST; pick++, rest &= rest - 1)
            *inputs++ = rest ? side[lowest(rest)] : 0;
        for (int rest = unseen | (options >> s * RANKS & WHOLE_SUIT); rest; rest &= rest - 1) {
            int rank = lowest(rest), is_unseen = unseen >> rank & 1;
            sum += side[rank];
            left *= 1 - CERTAINTY_CAP / 2 * (is_unseen + side[rank]);
            right *= 1 - CERTAINTY_CAP / 2 * (is_unseen - side[rank]);
            by_card[s * RANKS + rank][0] = left, by_card[s * RANKS + rank][1] = right;
        }
        inputs[0] = side[KNAVE], inputs[1] = sum / 2, inputs[2] = left, inputs[3] = right;
    }
    for (; options; options &= options - 1)
        for (int side = 0; side < 2; side++) {
            float *inputs = &by_card[lowest(options)][side];
            int voids = SUIT_ODDS - 2 + side;
            inputs[2] = by_suit[lowest(options) / RANKS][voids] / inputs[0];
            inputs[4] = by_suit[r->led][voids], inputs[6] = by_suit[0][voids];
        }
}
