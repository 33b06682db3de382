// The networks' inputs: game/bots/features.py, standings.py and words.py, and tested against them.

#include <math.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { RACE_INPUTS = 16, OPEN_TABLE_INPUTS = RACE_INPUTS + 2 * PLACES };
enum { UNDER_KNAVE = (1 << KNAVE) - 1 };

// By seat: its noise in logits, and how far it goes by rules of thumb.
typedef struct {
    float whims[PLACES], habits[PLACES];
} Manners;

typedef struct {
    int number, own, unseen, options, cost, winners, voids, spared;
} Suit;

typedef struct {
    uint32_t suits[SUITS][4], table[2], cards[CARDS];
    float numbers[OPEN_TABLE_INPUTS];  // the policy has only the race's
    float suit_hunches[SUITS][SUIT_HUNCHES], card_hunches[CARDS][CARD_HUNCHES];
} Words;

// Each pair is a field's width and a count, which sets that many of its bits.
#define TALLY(...) tally((const int[]){__VA_ARGS__}, sizeof (int[]){__VA_ARGS__} / sizeof(int))

static inline __attribute__((always_inline)) uint32_t tally(const int *pairs, int size) {
    uint32_t word = 0;
#pragma GCC unroll 16
    for (int at = 0, start = 0; at < size; start += pairs[at], at += 2)
        word |= ((1u << (pairs[at + 1] < pairs[at] ? pairs[at + 1] : pairs[at])) - 1) << start;
    return word;
}

static inline uint32_t close_up(uint32_t held, uint32_t live) {
#ifdef __BMI2__
    return _pext_u32(held, live);
#else
    uint32_t closed = 0;
    for (int bit = 0; live; live &= live - 1, bit++) closed |= (held >> lowest(live) & 1) << bit;
    return closed;
#endif
}

static void race_inputs(const Round *r, float *inputs) {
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
    for (int room = 0; room <= HAND_SIZE; room++)
        for (int rest = 0; rest <= HAND_SIZE; rest++) {
            int64_t ways = 1, all = 1;
            for (int length = 1; length <= rest && length <= RANKS; length++) {
                ways = ways * (rest - length + 1) / length;
                all = all * (room + rest - length + 1) / length;
                void_steps[room][rest][length] = (10 * ways > all) + (10 * ways > 3 * all) +
                                                 (10 * ways > 6 * all) + (100 * ways > 99 * all);
            }
        }
}

static inline int void_odds(const Suit *suit, const int *rooms, int side) {
    int shown = suit->voids >> LEFT;
    if (shown) return 4 * (shown == side && suit->unseen);
    return void_steps[rooms[side]][rooms[LEFT + RIGHT - side]][count(suit->unseen)];
}

static void suit_words(const Round *r, const Suit *suit, const Suit *trumps, const int *rooms,
                       uint32_t *words) {
    int own = suit->own, unseen = suit->unseen, live = own | unseen, knave = live >> KNAVE & 1;
    uint32_t own_low = close_up(own, live), unseen_low = close_up(unseen, live);
    words[0] = own_low << 11 >> count(live) | unseen_low << 11 >> count(live) << 11 |
               (own_low & 31) << 22 | (unseen_low & 31) << 27;
    words[1] = TALLY(7, count(own), 9, count(unseen),
                     3, knave * count(own >> (KNAVE + 1)), 4, knave * count(own & UNDER_KNAVE),
                     3, knave * count(unseen >> (KNAVE + 1)),
                     4, knave * count(unseen & UNDER_KNAVE),
                     1, suit->number == 0, 1, suit->number > 0);
    words[2] = TALLY(4, (own >> KNAVE & 1) * suit->cost, 4, (unseen >> KNAVE & 1) * suit->cost,
                     8, 0, 1, suit->number == r->led && r->place,
                     5, count(trumps->own), 6, (count(trumps->unseen) + 1) / 2,
                     2, r->place, 2, r->tricks_left / 6);
    words[2] |= (suit->voids | suit->spared * knave << 3 | trumps->voids >> LEFT << 6) << 8;
    words[3] = TALLY(4, void_odds(suit, rooms, LEFT), 4, void_odds(suit, rooms, RIGHT));
}

static void table_words(const Round *r, const Suit *suits, const int *rooms, Words *words) {
    const Suit *led = &suits[r->led], *trumps = &suits[0];
    int is_led = r->place > 0, voids[PLACES] = {0};
    int theirs = is_led * led->unseen, over = theirs & led->winners, under = theirs ^ over;
    int left_takes = is_led && r->top_place == (r->place + LEFT) % PLACES;
    int threat = fmaxf(words->numbers[0] * (left_takes ? 2 : -2) + 2.5f, 0);
    for (int suit = 0; suit < SUITS; suit++)
        for (int side = LEFT; side <= RIGHT; side++) voids[side] += suits[suit].voids >> side & 1;
    words->table[0] = TALLY(
        3, count(over), 4, count(under), 5, r->penalty, 2, r->place, 1, left_takes,
        1, r->top / RANKS != r->led, 1, is_led && r->led == 0, 1, is_led && led->own,
        2, (under >> KNAVE & 1) * (led->cost + 1) / 2, 1, led->voids >> LEFT & is_led,
        1, led->spared >> LEFT & (led->own | led->unseen) >> KNAVE & is_led,
        1, trumps->voids >> LEFT & 1, 1, 1, 4, threat, 4, r->tricks_left / 3);
    words->table[1] = TALLY(
        8, (9 * rooms[LEFT] + 4) / (rooms[LEFT] + rooms[RIGHT] + 1),
        4, void_odds(led, rooms, LEFT) * is_led,
        4, void_odds(trumps, rooms, LEFT), 4, void_odds(trumps, rooms, RIGHT),
        3, voids[LEFT], 3, voids[RIGHT], 3, rooms[LEFT], 3, rooms[RIGHT]);
}

static uint32_t card_word(const Suit *suit, int rank, int penalty) {
    int own = suit->own, unseen = suit->unseen, above = ranks_over(rank), below = (1 << rank) - 1;
    int wins = suit->winners >> rank & 1, knave = (own | unseen) >> KNAVE & 1;
    return TALLY(6, count(unseen & above), 6, count(unseen & below),
                 3, count(own & above), 4, count(own & below), 4, (rank == KNAVE) * suit->cost,
                 1, knave && rank > KNAVE, 1, knave && rank < KNAVE,
                 1, unseen >> KNAVE & (rank > KNAVE), 1, wins, 1, wins && penalty,
                 1, (own & suit->winners & below) > 0,
                 1, (suit->options & ~suit->winners & above) > 0,
                 1, suit->number == 0, 1, (suit->options & above) > 0);
}

// What the seat that is to play knows.
static void seat_words(const Round *r, int64_t options, Words *words) {
    int own = r->place, left = (own + LEFT) % PLACES, right = (own + RIGHT) % PLACES;
    int rooms[PLACES] = {0, r->tricks_left - (left < own), r->tricks_left - (right < own)};
    Suit suits[SUITS];
    for (int s = 0; s < SUITS; s++) {
        int winners = !own || (s == 0 && r->top >= RANKS) ? WHOLE_SUIT : 0;
        if (own && s == r->top / RANKS) winners = ranks_over(r->top % RANKS);
        suits[s] = (Suit){
            s, r->hands[own][s], r->hands[left][s] | r->hands[right][s],
            options >> s * RANKS & WHOLE_SUIT, r->costs[s], winners,
            r->voids[own][s] | r->voids[left][s] << LEFT | r->voids[right][s] << RIGHT,
            r->spared[own][s] | r->spared[left][s] << LEFT | r->spared[right][s] << RIGHT};
        rooms[LEFT] -= r->voids[right][s] * count(suits[s].unseen);
        rooms[RIGHT] -= r->voids[left][s] * count(suits[s].unseen);
    }
    race_inputs(r, words->numbers);
    hunches(r, rooms, options, words->suit_hunches, words->card_hunches);
    table_words(r, suits, rooms, words);
    for (int s = 0; s < SUITS; s++) suit_words(r, &suits[s], &suits[0], rooms, words->suits[s]);
    for (; options; options &= options - 1) {
        int card = lowest(options);
        words->cards[card] = card_word(&suits[card / RANKS], card % RANKS, r->penalty);
    }
}

// All three hands, between two tricks.
static void open_words(const Round *r, const Manners *manners, Words *all) {
    race_inputs(r, all->numbers);
    for (int place = 0; place < PLACES; place++) {
        int seat = (r->leader + place) % PLACES;
        all->numbers[RACE_INPUTS + place] = manners->whims[seat] / WIDE_WHIM;
        all->numbers[RACE_INPUTS + PLACES + place] = manners->habits[seat];
    }
    for (int s = 0; s < SUITS; s++) {
        uint32_t *words = all->suits[s], live = live_in(r, s), knave = live >> KNAVE & 1;
        words[0] = words[2] = 0;
        words[1] = TALLY(21, 0, 1, s == 0, 1, s > 0);
        words[3] = TALLY(24, 0, 8, r->tricks_left / 2);
        for (int place = 0; place < PLACES; place++) {
            uint32_t hand = r->hands[place][s], low = close_up(hand, live);
            words[0] |= low << 10 >> count(live) << 10 * place;
            words[1] |= TALLY(7, count(hand)) << 7 * place | (low & 7) << (23 + 3 * place);
            words[2] |= TALLY(4, (hand >> KNAVE & 1) * r->costs[s]) << 4 * place |
                        TALLY(2, knave * count(hand >> (KNAVE + 1))) << (12 + 2 * place) |
                        TALLY(3, knave * count(hand & UNDER_KNAVE)) << (18 + 3 * place) |
                        (r->spared[place][s] & knave) << (27 + place);
            words[3] |= r->voids[place][s] << place |
                        TALLY(7, count(r->hands[place][0])) << (3 + 7 * place);
        }
    }
}
