// The networks' inputs: game/bots/network/inputs/, and tested against it.

#include <math.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { MATCH_INPUTS = 16, OPEN_TABLE_INPUTS = MATCH_INPUTS + 2 * PLACES };
enum { UNDER_KNAVE = (1 << KNAVE) - 1 };

// By seat: its noise in logits, and how far it goes by `medium`'s ratings.
typedef struct {
    float noises[PLACES], medium_shares[PLACES];
} SeatModels;

typedef struct {
    int number, own, unseen, options, cost, winners, voids, spared;
} SuitFacts;

typedef struct {
    uint32_t suits[SUITS][4], table[2], cards[CARDS];
    float numbers[OPEN_TABLE_INPUTS];  // the policy has only the match's
    float suit_odds[SUITS][SUIT_ODDS], card_odds[CARDS][CARD_ODDS];
} Inputs;

// A field in which a count of n sets the first n bits. Its name is for the reader.
#define UNARY(name, width, count) width, count
#define FLAG(name, is_set) 1, is_set
#define SKIP(width) width, 0
// One word, with the first field in its lowest bits.
#define PACK(...) pack((const int[]){__VA_ARGS__}, sizeof (int[]){__VA_ARGS__} / sizeof(int))

static inline __attribute__((always_inline)) uint32_t pack(const int *pairs, int size) {
    uint32_t word = 0;
#pragma GCC unroll 16
    for (int at = 0, start = 0; at < size; start += pairs[at], at += 2)
        word |= ((1u << (pairs[at + 1] < pairs[at] ? pairs[at + 1] : pairs[at])) - 1) << start;
    return word;
}

static inline uint32_t compress(uint32_t held, uint32_t live) {
#ifdef __BMI2__
    return _pext_u32(held, live);
#else
    uint32_t closed = 0;
    for (int bit = 0; live; live &= live - 1, bit++) closed |= (held >> lowest(live) & 1) << bit;
    return closed;
#endif
}

static void match_inputs(const Round *r, float *inputs) {
    float shortfall[PLACES], odds[PLACES], share = points_left(r) / (float)PLACES;
    for (int step = 0; step < PLACES; step++)
        shortfall[step] = r->needs[(r->place + step) % PLACES] - share;
    float least = fminf(shortfall[0], fminf(shortfall[1], shortfall[2]));
    float spread = sqrtf(2.5f * fmaxf(least, 0) + 2 + 0.6f * r->tricks_left);
    for (int step = 0; step < PLACES; step++) odds[step] = expf((least - shortfall[step]) / spread);
    inputs[0] = squash((shortfall[2] - shortfall[1]) / (2 * spread)) * 2;
    for (int step = 0; step < PLACES; step++) {
        inputs[1 + step] = odds[step] * PLACES / (odds[0] + odds[1] + odds[2]) - 1;
        inputs[4 + step] = squash(shortfall[step] / 4);
        inputs[7 + step] = squash(shortfall[step] / 16);
        if (step) inputs[9 + step] = squash((shortfall[step] - shortfall[0]) / 4);
    }
    inputs[12] = squash(least / 2);
    inputs[13] = 4 / spread;
    inputs[14] = r->tricks_left * 2.0f / HAND_SIZE - 1;
    inputs[15] = 1;
}

static int8_t void_steps[HAND_SIZE + 1][HAND_SIZE + 1][RANKS + 1];

__attribute__((constructor)) static void fill_void_steps(void) {
    for (int slots = 0; slots <= HAND_SIZE; slots++)
        for (int rest = 0; rest <= HAND_SIZE; rest++) {
            int64_t ways = 1, all = 1;
            for (int length = 1; length <= rest && length <= RANKS; length++) {
                ways = ways * (rest - length + 1) / length;
                all = all * (slots + rest - length + 1) / length;
                void_steps[slots][rest][length] = (10 * ways > all) + (10 * ways > 3 * all) +
                                                 (10 * ways > 6 * all) + (100 * ways > 99 * all);
            }
        }
}

static inline int void_odds(const SuitFacts *suit, const int *free_slots, int side) {
    int shown = suit->voids >> LEFT;
    if (shown) return 4 * (shown == side && suit->unseen);
    return void_steps[free_slots[side]][free_slots[LEFT + RIGHT - side]][count(suit->unseen)];
}

static void suit_words(const Round *r, const SuitFacts *suit, const SuitFacts *trumps,
                       const int *free_slots, uint32_t *words) {
    int own = suit->own, unseen = suit->unseen, live = own | unseen, knave = live >> KNAVE & 1;
    uint32_t own_order = compress(own, live), unseen_order = compress(unseen, live);
    words[0] = own_order << 11 >> count(live) | unseen_order << 11 >> count(live) << 11 |
               (own_order & 31) << 22 | (unseen_order & 31) << 27;
    words[1] = PACK(UNARY(own, 7, count(own)),
                    UNARY(unseen, 9, count(unseen)),
                    UNARY(own_over_knave, 3, knave * count(own >> (KNAVE + 1))),
                    UNARY(own_under_knave, 4, knave * count(own & UNDER_KNAVE)),
                    UNARY(unseen_over_knave, 3, knave * count(unseen >> (KNAVE + 1))),
                    UNARY(unseen_under_knave, 4, knave * count(unseen & UNDER_KNAVE)),
                    FLAG(is_trump, suit->number == 0),
                    FLAG(is_side_suit, suit->number > 0));
    words[2] = PACK(UNARY(own_knave_cost, 4, (own >> KNAVE & 1) * suit->cost),
                    UNARY(unseen_knave_cost, 4, (unseen >> KNAVE & 1) * suit->cost),
                    SKIP(8),  // the voids, the spared and the others' trump voids, set below
                    FLAG(is_led, suit->number == r->led && r->place),
                    UNARY(own_trumps, 5, count(trumps->own)),
                    UNARY(unseen_trump_pairs, 6, (count(trumps->unseen) + 1) / 2),
                    UNARY(place, 2, r->place),
                    UNARY(sixes_of_tricks_left, 2, r->tricks_left / 6));
    words[2] |= (suit->voids | suit->spared * knave << 3 | trumps->voids >> LEFT << 6) << 8;
    words[3] = PACK(UNARY(left, 4, void_odds(suit, free_slots, LEFT)),
                    UNARY(right, 4, void_odds(suit, free_slots, RIGHT)));
}

static void table_words(const Round *r, const SuitFacts *suits, const int *free_slots,
                        Inputs *inputs) {
    const SuitFacts *led = &suits[r->led], *trumps = &suits[0];
    int is_led = r->place > 0, voids[PLACES] = {0};
    int theirs = is_led * led->unseen, over = theirs & led->winners, under = theirs ^ over;
    int left_takes = is_led && r->top_place == (r->place + LEFT) % PLACES;
    int threat = fmaxf(inputs->numbers[0] * (left_takes ? 2 : -2) + 2.5f, 0);
    for (int suit = 0; suit < SUITS; suit++)
        for (int side = LEFT; side <= RIGHT; side++) voids[side] += suits[suit].voids >> side & 1;
    int has_knave = (led->own | led->unseen) >> KNAVE & is_led;
    inputs->table[0] = PACK(
        UNARY(unseen_over, 3, count(over)),
        UNARY(unseen_under, 4, count(under)),
        UNARY(penalty, 5, r->penalty),
        UNARY(place, 2, r->place),
        FLAG(left_is_winning, left_takes),
        FLAG(is_trumped, r->top / RANKS != r->led),
        FLAG(trumps_are_led, is_led && r->led == 0),
        FLAG(can_follow, is_led && led->own),
        UNARY(half_cost_of_knave_under, 2, (under >> KNAVE & 1) * (led->cost + 1) / 2),
        FLAG(left_is_void, led->voids >> LEFT & is_led),
        FLAG(left_spared_the_knave, led->spared >> LEFT & has_knave),
        FLAG(left_has_no_trumps, trumps->voids >> LEFT & 1),
        FLAG(bias, 1),
        UNARY(takers_threat, 4, threat),
        UNARY(threes_of_tricks_left, 4, r->tricks_left / 3));
    int left_slots = free_slots[LEFT], right_slots = free_slots[RIGHT];
    inputs->table[1] = PACK(
        UNARY(lefts_share, 8, (9 * left_slots + 4) / (left_slots + right_slots + 1)),
        UNARY(left_led_void_odds, 4, void_odds(led, free_slots, LEFT) * is_led),
        UNARY(left_trump_void_odds, 4, void_odds(trumps, free_slots, LEFT)),
        UNARY(right_trump_void_odds, 4, void_odds(trumps, free_slots, RIGHT)),
        UNARY(left_voids, 3, voids[LEFT]),
        UNARY(right_voids, 3, voids[RIGHT]),
        UNARY(left_slots, 3, left_slots),
        UNARY(right_slots, 3, right_slots));
}

static uint32_t card_word(const SuitFacts *suit, int rank, int penalty) {
    int own = suit->own, unseen = suit->unseen, above = ranks_over(rank), below = (1 << rank) - 1;
    int wins = suit->winners >> rank & 1, knave = (own | unseen) >> KNAVE & 1;
    return PACK(UNARY(unseen_above, 6, count(unseen & above)),
                UNARY(unseen_below, 6, count(unseen & below)),
                UNARY(own_above, 3, count(own & above)),
                UNARY(own_below, 4, count(own & below)),
                UNARY(cost, 4, (rank == KNAVE) * suit->cost),
                FLAG(is_over_knave, knave && rank > KNAVE),
                FLAG(is_under_knave, knave && rank < KNAVE),
                FLAG(may_catch_knave, unseen >> KNAVE & (rank > KNAVE)),
                FLAG(wins, wins),
                FLAG(wins_a_penalty, wins && penalty),
                FLAG(lower_card_wins, (own & suit->winners & below) > 0),
                FLAG(higher_option_ducks, (suit->options & ~suit->winners & above) > 0),
                FLAG(is_trump, suit->number == 0),
                FLAG(has_higher_option, (suit->options & above) > 0));
}

// What the seat that is to play knows.
static void seat_inputs(const Round *r, int64_t options, Inputs *inputs) {
    int own = r->place, left = (own + LEFT) % PLACES, right = (own + RIGHT) % PLACES;
    int free_slots[PLACES] = {0, r->tricks_left - (left < own), r->tricks_left - (right < own)};
    SuitFacts suits[SUITS];
    for (int s = 0; s < SUITS; s++) {
        int winners = !own || (s == 0 && r->top >= RANKS) ? WHOLE_SUIT : 0;
        if (own && s == r->top / RANKS) winners = ranks_over(r->top % RANKS);
        suits[s] = (SuitFacts){
            s, r->hands[own][s], r->hands[left][s] | r->hands[right][s],
            options >> s * RANKS & WHOLE_SUIT, r->costs[s], winners,
            r->voids[own][s] | r->voids[left][s] << LEFT | r->voids[right][s] << RIGHT,
            r->spared[own][s] | r->spared[left][s] << LEFT | r->spared[right][s] << RIGHT};
        free_slots[LEFT] -= r->voids[right][s] * count(suits[s].unseen);
        free_slots[RIGHT] -= r->voids[left][s] * count(suits[s].unseen);
    }
    match_inputs(r, inputs->numbers);
    fill_odds(r, free_slots, options, inputs->suit_odds, inputs->card_odds);
    table_words(r, suits, free_slots, inputs);
    for (int s = 0; s < SUITS; s++)
        suit_words(r, &suits[s], &suits[0], free_slots, inputs->suits[s]);
    for (; options; options &= options - 1) {
        int card = lowest(options);
        inputs->cards[card] = card_word(&suits[card / RANKS], card % RANKS, r->penalty);
    }
}

// All three hands, between two tricks.
static void open_inputs(const Round *r, const SeatModels *seat_models, Inputs *all) {
    match_inputs(r, all->numbers);
    for (int place = 0; place < PLACES; place++) {
        int seat = (r->leader + place) % PLACES;
        all->numbers[MATCH_INPUTS + place] = seat_models->noises[seat] / NOISE_SCALE;
        all->numbers[MATCH_INPUTS + PLACES + place] = seat_models->medium_shares[seat];
    }
    for (int s = 0; s < SUITS; s++) {
        uint32_t *words = all->suits[s], live = live_in(r, s), knave = live >> KNAVE & 1;
        words[0] = words[2] = 0;
        words[1] = PACK(SKIP(21), FLAG(is_trump, s == 0), FLAG(is_side_suit, s > 0));
        words[3] = PACK(SKIP(24), UNARY(pairs_of_tricks_left, 8, r->tricks_left / 2));
        for (int place = 0; place < PLACES; place++) {
            uint32_t hand = r->hands[place][s], order = compress(hand, live);
            uint32_t from_the_top = order << 10 >> count(live), from_the_bottom = order & 7;
            uint32_t length = PACK(UNARY(length, 7, count(hand)));
            uint32_t cost = PACK(UNARY(cost, 4, (hand >> KNAVE & 1) * r->costs[s]));
            uint32_t over = PACK(UNARY(over, 2, knave * count(hand >> (KNAVE + 1))));
            uint32_t under = PACK(UNARY(under, 3, knave * count(hand & UNDER_KNAVE)));
            uint32_t trumps = PACK(UNARY(trumps, 7, count(r->hands[place][0])));
            words[0] |= from_the_top << 10 * place;
            words[1] |= length << 7 * place | from_the_bottom << (23 + 3 * place);
            words[2] |= cost << 4 * place | over << (12 + 2 * place) | under << (18 + 3 * place) |
                        (r->spared[place][s] & knave) << (27 + place);
            words[3] |= r->voids[place][s] << place | trumps << (3 + 7 * place);
        }
    }
}
