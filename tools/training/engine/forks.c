// Rounds of self-play, with forks: copies in which a seat plays another card.
//
// A fork goes on for a few tricks, with the same hands and the same luck as its table. So the
// difference between the two is the worth of that one card, with little noise.

#include <stdlib.h>

#include "rules.h"
#include "words.h"
#include "layers.h"
#include "network.h"
#include "habits.h"

// A seat's noise, in logits: no habit may be trusted too far.
static const float WHIMS[] = {0.5f, 1, 2.5f, 4};
// How far a seat leans from the policy toward rules of thumb, as a person at the table does.
static const float LEANS[] = {0, 0, 0, 0.5f, 1};
static const float HIGHEST_OF_EQUALS = 0.4f;  // people do not always play the lowest
static const float CURIOSITY = 4;     // a card rated so many logits lower gets 1/e as many forks
static const float EAGERNESS = 1.5f;  // the forks for a card that is level with the best
static const float LEAST_FORKS = 0.04f;  // a card that is wrongly thought hopeless must be tried
enum { REACH = 3 };   // a fork is played for up to so many tricks, before the value rates it
enum { ENDING = 5 };  // with so few tricks left, it is played to the end

// What the rolls of the dice are for, beside those for each card.
enum { FOR_EQUALS = CARDS, FOR_REACH, FOR_WHIM, FOR_LEAN, FOR_FORKS };

typedef struct {
    const Networks *networks;
    const Round *deal;
    uint64_t seed;
    const float *endings;  // (2, ENDINGS): the scores of seats 0 and 1
    const float *worths;   // (seat, ENDINGS)
} Table;

// Between 0 and 1, and the same at a table and in all its forks.
static float roll(const Table *table, int turn, int purpose) {
    uint64_t mixed = table->seed + (turn * 128 + purpose) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return ((mixed >> 42) + 0.5f) / (1 << 22);
}

#define PICK(choices, luck) choices[(int)((luck) * (sizeof choices / sizeof *choices))]

static float lean_of(const Table *table, const Round *r) {
    return PICK(LEANS, roll(table, to_play(r), FOR_LEAN));
}

// Sets `logits` too, unless the seat has no choice or goes by rules of thumb alone.
static int choose(const Table *table, const Round *r, int turn, int64_t options, float *logits) {
    int best = lowest(options);
    if (count(options) == 1) return best;
    float lean = lean_of(table, r), whim = PICK(WHIMS, roll(table, to_play(r), FOR_WHIM));
    if (lean < 1) rate(table->networks, r, options, logits);
    for (float most = -1e9f; options; options &= options - 1) {
        int card = lowest(options);
        float rating = -whim * logf(-logf(roll(table, turn, card)));
        if (lean < 1) rating += (1 - lean) * logits[card];
        if (lean > 0) rating += lean * rule_of_thumb(r, card) / POINTS_PER_LOGIT;
        if (rating > most) best = card, most = rating;
    }
    return best;
}

static int play_option(const Table *table, Round *r, int turn, int64_t options, int card) {
    if (roll(table, turn, FOR_EQUALS) < HIGHEST_OF_EQUALS) card = highest_equal(r, options, card);
    play(r, card);
    return card;
}

// The mean over a bell of endings, as in Stakes.expected.
static float worth_of(const Table *table, const Forecast *ahead, int seat) {
    float narrowness = 1 / (1.5f * 64 * fmaxf(ahead->variance, SHARPEST)), sum = 0, all = 1e-20f;
    for (int ending = 0; ending < ENDINGS; ending++) {
        float first = table->endings[ending] - ahead->scores[0];
        float second = table->endings[ENDINGS + ending] - ahead->scores[1];
        float bell = 1 - (first * first + first * second + second * second) * narrowness;
        bell = bell > 0.6f ? bell : 0;
        for (int times = 0; times < 6; times++) bell *= bell;  // (1 - x/64)^64 is close to e^-x
        sum += bell * table->worths[seat * ENDINGS + ending], all += bell;
    }
    return sum / all;
}

static float worth_of_fork(const Table *table, Round r, int turn, int card, int stop) {
    int seat = to_play(&r);
    float logits[CARDS];
    play_option(table, &r, turn, options_of(&r), card);
    while (r.tricks_left > stop) {
        int64_t options = options_of(&r);
        turn++;
        play_option(table, &r, turn, options, choose(table, &r, turn, options, logits));
    }
    Forecast ahead = forecast(table->networks, table->deal, &r);
    return worth_of(table, &ahead, seat);
}

static void play_table(const Table *table, Round *moments, int64_t *cards, float (*gains)[CARDS]) {
    float logits[PLAYS][CARDS];
    int chosen[PLAYS];
    Forecast forecasts[HAND_SIZE];  // by the tricks left
    moments[0] = *table->deal;
    for (int turn = 0; turn < PLAYS; turn++) {
        Round *r = &moments[turn + 1];
        *r = moments[turn];
        int64_t options = options_of(r);
        chosen[turn] = choose(table, r, turn, options, logits[turn]);
        cards[turn] = play_option(table, r, turn, options, chosen[turn]);
        if (r->place == 0) forecasts[r->tricks_left] = forecast(table->networks, table->deal, r);
    }
    for (int turn = 0; turn < PLAYS; turn++) {
        const Round *r = &moments[turn];
        int64_t options = options_of(r);
        if (count(options) == 1 || lean_of(table, r) == 1) continue;
        int reach = 1 + (int)(roll(table, turn, FOR_REACH) * REACH);
        int stop = r->tricks_left > ENDING ? r->tricks_left - reach : 0;
        float best = -1e9f, own = worth_of(table, &forecasts[stop], to_play(r));
        for (int64_t rest = options; rest; rest &= rest - 1)
            best = fmaxf(best, logits[turn][lowest(rest)]);
        for (options ^= INT64_C(1) << chosen[turn]; options; options &= options - 1) {
            int card = lowest(options);
            float interest = EAGERNESS * expf((logits[turn][card] - best) / CURIOSITY);
            if (roll(table, turn, FOR_FORKS + card) > LEAST_FORKS + interest) continue;
            gains[turn][card] = worth_of_fork(table, *r, turn, card, stop) - own;
            gains[turn][chosen[turn]] = 0;
        }
    }
}

static Networks *rounded(const float *const *weights) {
    Networks *networks = aligned_alloc(_Alignof(Networks), sizeof *networks);
    if (!networks) abort();
    round_networks(networks, weights);
    return networks;
}

// The rest is what tools/training/engine/__init__.py calls, and says more about.

void play_tables(int64_t size, const float *const *weights, const Round *deals,
                 const uint64_t *seeds, const float *endings, const float *worths,
                 Round (*moments)[PLAYS + 1], int64_t (*cards)[PLAYS],
                 float (*gains)[PLAYS][CARDS]) {
    Networks *networks = rounded(weights);
    for (int at = 0; at < size; at++) {
        Table table = {networks, &deals[at], seeds[at], endings, &worths[at * PLACES * ENDINGS]};
        play_table(&table, moments[at], cards[at], gains[at]);
    }
    free(networks);
}

void inspect(int64_t size, const float *const *weights, const Round *rounds, Words (*words)[2],
             float (*logits)[CARDS], float (*habits)[CARDS], Forecast *forecasts) {
    Networks *networks = rounded(weights);
    for (int at = 0; at < size; at++) {
        const Round *r = &rounds[at];
        seat_words(r, options_of(r), &words[at][0]);
        open_words(r, &words[at][1]);
        rate(networks, r, options_of(r), logits[at]);
        for (int64_t options = options_of(r); options; options &= options - 1)
            habits[at][lowest(options)] = rule_of_thumb(r, lowest(options));
        forecasts[at] = forecast(networks, r, r);
    }
    free(networks);
}
