// What the plays suggest: game/bots/tells.py and hunches.py, and tested against them.

#include <math.h>

enum { SUIT_HUNCHES = HIGHEST + LOWEST + 4, CARD_HUNCHES = 8 };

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

static void play_in_sight(const float *tells, Round *r, int card) {
    typedef struct {
        float by_penalty[24][3][4][8][2][4], by_rank[24][3][3][8][3][3];
        float by_knave[24][4][3][8][4][3];
    } Tables;
    _Static_assert(sizeof(Tables) == TELLS * sizeof(float), "the tables are not the game's");
    const Tables *tables = (const Tables *)tells;
    int suit = card / RANKS, rank = card % RANKS, penalty = r->penalty < 2 ? r->penalty : 2;
    int deed = r->place * 8 + (suit == 0) * 4 + (suit == r->led) * 2;
    deed += r->place && beats(card, r->top);
    Standing own = standing_of(live_in(r, suit), rank);
    for (int s = 0; s < SUITS; s++) {
        int live = live_in(r, s), step = -count(live & ((1 << rank) - 1));
        for (int rest = live; rest; rest &= rest - 1, step++) {
            int other = s * RANKS + lowest(rest), wins = r->place && beats(other, r->top);
            int gap = s != suit ? s == 0 : step < -3 ? 2 : step > 3 ? 7 : 5 + step - (step > 0);
            Standing its = standing_of(live, lowest(rest));
            r->leans[r->place][other] +=
                tables->by_penalty[deed][penalty][own.knave][gap][wins][its.knave] +
                tables->by_rank[deed][own.over][own.under][gap][its.over][its.under] +
                tables->by_knave[deed][own.knave][own.over][gap][its.knave][its.over];
        }
    }
    play(r, card);
}

// For each card: from 1, surely on the left, to -1, surely on the right. `sides` comes as zeros.
static void find_sides(const Round *r, const int *rooms, float *sides) {
    int left = (r->place + LEFT) % PLACES, right = (r->place + RIGHT) % PLACES, cards[CARDS];
    float leans[CARDS], sum = 0, size = rooms[LEFT] + rooms[RIGHT] + 2 * LEAST_ROOM;
    int loose = 0;
    for (int s = 0; s < SUITS; s++)
        for (int rest = r->hands[left][s] | r->hands[right][s]; rest; rest &= rest - 1) {
            int card = s * RANKS + lowest(rest);
            if ((sides[card] = r->voids[right][s] - r->voids[left][s])) continue;
            sum += leans[loose] = r->leans[left][card] - r->leans[right][card];
            cards[loose++] = card;
        }
    float shift = logf((rooms[LEFT] + LEAST_ROOM) / (rooms[RIGHT] + LEAST_ROOM)) / 2 - sum / size;
    float lack = rooms[LEFT] - rooms[RIGHT], give = size + DAMPING;
    for (int at = 0; at < loose; at++) {
        float side = squash(leans[at] + shift);
        lack -= side, give -= side * side;
    }
    for (int at = 0; at < loose; at++) sides[cards[at]] = squash(leans[at] + shift + lack / give);
}

static void hunches(const Round *r, const int *rooms, int64_t options,
                    float (*by_suit)[SUIT_HUNCHES], float (*by_card)[CARD_HUNCHES]) {
    float sides[CARDS] = {0};
    find_sides(r, rooms, sides);
    for (int s = 0; s < SUITS; s++) {
        int unseen = live_in(r, s) ^ r->hands[r->place][s];
        float *told = by_suit[s], *side = &sides[s * RANKS], sum = 0, left = 1, right = 1;
        for (int pick = 0, rest = unseen; pick < HIGHEST; pick++) {
            *told++ = rest ? side[highest(rest)] : 0;
            if (rest) rest ^= 1 << highest(rest);
        }
        for (int pick = 0, rest = unseen; pick < LOWEST; pick++, rest &= rest - 1)
            *told++ = rest ? side[lowest(rest)] : 0;
        for (int rest = unseen | (options >> s * RANKS & WHOLE_SUIT); rest; rest &= rest - 1) {
            int rank = lowest(rest), is_unseen = unseen >> rank & 1;
            sum += side[rank];
            left *= 1 - SURENESS / 2 * (is_unseen + side[rank]);
            right *= 1 - SURENESS / 2 * (is_unseen - side[rank]);
            by_card[s * RANKS + rank][0] = left, by_card[s * RANKS + rank][1] = right;
        }
        told[0] = side[KNAVE], told[1] = sum / 2, told[2] = left, told[3] = right;
    }
    for (; options; options &= options - 1)
        for (int side = 0; side < 2; side++) {
            float *told = &by_card[lowest(options)][side];
            int voids = SUIT_HUNCHES - 2 + side;
            told[2] = by_suit[lowest(options) / RANKS][voids] / told[0];
            told[4] = by_suit[r->led][voids], told[6] = by_suit[0][voids];
        }
}
