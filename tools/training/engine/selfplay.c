// Rounds of self-play, with forks: copies in which a seat plays another card.
//
// A fork goes on for a few tricks, with the same hands and the same random numbers as its
// table. So the difference between the two is the worth of that one card, with little noise.

#include <stdlib.h>

#include "rules.h"
#include "evidence.h"
#include "inputs.h"
#include "layers.h"
#include "network.h"
#include "medium_ratings.h"

static const float HIGHEST_OF_EQUALS = 0.4f;  // people do not always play the lowest
// Early and late in a round: a card rated so many logits lower gets 1/e as many forks.
static const float FORK_TEMPERATURE[] = {4, 7};
static const float FORKS_WHEN_LEVEL = 1.5f;  // the forks for a card that is level with the best
static const float EARLY_LEADS = 0.5f;  // the share that is forked: they have many cards, all close
static const float LEAST_FORKS = 0.04f;  // a card that is wrongly thought hopeless must be tried
enum { REACH = 3 };   // a fork is played for up to so many tricks, before the value rates it
enum { ENDING = 5 };  // with so few tricks left, it is played to the end
enum { DEEPER_FROM = 10 };  // tricks left: there the value errs most, so `extra_depth` adds

// What the rolls of the dice are for, beside those for each card.
enum { FOR_EQUALS = CARDS, FOR_REACH, FOR_LEADS, FOR_FORKS };

typedef struct {
    const Networks *networks;
    const SeatModels *seat_models;
    const Round *deal;
    uint64_t seed;
    int extra_depth;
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

static bool is_steady(const SeatModels *seat_models, int seat) {
    return seat_models->medium_shares[seat] == 0 && seat_models->noises[seat] <= STEADY_NOISE;
}

// Sets `logits` too, unless the seat has no choice or goes by rules of thumb alone.
static int choose(const Table *table, const Round *r, int turn, int64_t options, float *logits) {
    int best = lowest(options);
    if (count(options) == 1) return best;
    float medium_share = table->seat_models->medium_shares[to_play(r)];
    float noise = table->seat_models->noises[to_play(r)];
    if (is_steady(table->seat_models, to_play(r))) {
        rate(table->networks, r, options, logits);
    } else if (medium_share < 1) {
        Round unread = *r;  // a loose seat ignores the evidence of the plays
        memset(unread.evidence, 0, sizeof unread.evidence);
        rate(table->networks, &unread, options, logits);
    }
    for (float most = -1e9f; options; options &= options - 1) {
        int card = lowest(options);
        float rating = noise ? -noise * logf(-logf(roll(table, turn, card))) : 0;
        if (medium_share < 1) rating += (1 - medium_share) * logits[card];
        if (medium_share > 0) rating += medium_share * medium_rating(r, card) / POINTS_PER_LOGIT;
        if (rating > most) best = card, most = rating;
    }
    return best;
}

static int play_option(const Table *table, Round *r, int turn, int64_t options, int card) {
    if (roll(table, turn, FOR_EQUALS) < HIGHEST_OF_EQUALS) card = highest_equal(r, options, card);
    play_with_evidence(table->networks->evidence_tables, r, card);
    return card;
}

// The mean over normally spread endings, as in EndingChances.expected.
static float worth_of(const Table *table, const Forecast *ahead, int seat) {
    float narrowness = 1 / (1.5f * 64 * fmaxf(ahead->variance, LEAST_SCORE_VARIANCE));
    float sum = 0, all = 1e-20f;
    for (int ending = 0; ending < ENDINGS; ending++) {
        float first = table->endings[ending] - ahead->scores[0];
        float second = table->endings[ENDINGS + ending] - ahead->scores[1];
        float density = 1 - (first * first + first * second + second * second) * narrowness;
        density = density > 0.6f ? density : 0;
        // (1 - x/64)^64 is close to e^-x.
        for (int times = 0; times < 6; times++) density *= density;
        sum += density * table->worths[seat * ENDINGS + ending], all += density;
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
    Forecast ahead = forecast(table->networks, table->seat_models, table->deal, &r);
    return worth_of(table, &ahead, seat);
}

// A steady seat's forks are held against the table, which went on with `played` to `forecasts`.
// Any other seat turns steady in its forks, so it needs one more, for its best card.
static void fork_turn(const Table *table, const Round *r, int turn, int played, float *logits,
                      const Forecast *forecasts, float *gains) {
    int seat = to_play(r), is_late = r->tricks_left <= LATE, best = played;
    int more = r->tricks_left <= DEEPER_FROM ? table->extra_depth : 0;
    int reach = 1 + more + (int)(roll(table, turn, FOR_REACH) * REACH);
    int stop = r->tricks_left > ENDING + more ? r->tricks_left - reach : 0;
    int64_t options = options_of(r);
    SeatModels seat_models = *table->seat_models;
    Table fork = *table;
    fork.seat_models = &seat_models;
    bool was_steady = is_steady(&seat_models, seat);
    if (!was_steady) rate(table->networks, r, options, logits);
    for (int64_t rest = options; rest; rest &= rest - 1)
        if (logits[lowest(rest)] > logits[best]) best = lowest(rest);
    if (!was_steady) seat_models.noises[seat] = seat_models.medium_shares[seat] = 0, played = best;
    int64_t tried = 0;
    for (options ^= INT64_C(1) << played; options; options &= options - 1) {
        int card = lowest(options);
        float gap = logits[card] - logits[best];
        float interest = FORKS_WHEN_LEVEL * expf(gap / FORK_TEMPERATURE[is_late]);
        tried |= (int64_t)(roll(table, turn, FOR_FORKS + card) <= LEAST_FORKS + interest) << card;
    }
    if (!tried) return;
    float own = was_steady ? worth_of(table, &forecasts[stop], seat)
                           : worth_of_fork(&fork, *r, turn, played, stop);
    for (gains[played] = 0; tried; tried &= tried - 1)
        gains[lowest(tried)] = worth_of_fork(&fork, *r, turn, lowest(tried), stop) - own;
}

// Late cards are where the policy loses most, so there every seat is forked.
static bool is_forked(const Table *table, const Round *r, int turn) {
    if (count(options_of(r)) == 1) return false;
    if (r->tricks_left <= LATE) return true;
    bool is_skipped = r->place == 0 && roll(table, turn, FOR_LEADS) > EARLY_LEADS;
    return is_steady(table->seat_models, to_play(r)) && !is_skipped;
}

// `forecasts` are by the tricks that are left.
static void play_table(const Table *table, Round *positions, int64_t *cards, Forecast *forecasts,
                       float (*gains)[CARDS]) {
    float logits[PLAYS][CARDS];
    int chosen[PLAYS];
    positions[0] = *table->deal;
    for (int turn = 0; turn < PLAYS; turn++) {
        Round *r = &positions[turn + 1];
        *r = positions[turn];
        int64_t options = options_of(r);
        chosen[turn] = choose(table, r, turn, options, logits[turn]);
        cards[turn] = play_option(table, r, turn, options, chosen[turn]);
        if (r->place == 0)
            forecasts[r->tricks_left] =
                forecast(table->networks, table->seat_models, table->deal, r);
    }
    for (int turn = 0; turn < PLAYS; turn++)
        if (is_forked(table, &positions[turn], turn))
            fork_turn(table, &positions[turn], turn, chosen[turn], logits[turn], forecasts,
                      gains[turn]);
}

static Networks *rounded(const float *const *weights) {
    Networks *networks = aligned_alloc(_Alignof(Networks), sizeof *networks);
    if (!networks) abort();
    round_networks(networks, weights);
    return networks;
}

// The rest is what tools/training/engine/__init__.py calls, and says more about.

void play_tables(int64_t size, const float *const *weights, const Round *deals,
                 const SeatModels *seat_models, const uint64_t *seeds, const int64_t *extra_depth,
                 const float *endings, const float (*worths)[PLACES * ENDINGS],
                 Round (*positions)[PLAYS + 1], int64_t (*cards)[PLAYS],
                 Forecast (*forecasts)[HAND_SIZE], float (*gains)[PLAYS][CARDS]) {
    Networks *networks = rounded(weights);
    for (int at = 0; at < size; at++) {
        Table table = {networks, &seat_models[at], &deals[at], seeds[at], *extra_depth, endings,
                       worths[at]};
        play_table(&table, positions[at], cards[at], forecasts[at], gains[at]);
    }
    free(networks);
}

void inspect(int64_t size, const float *const *weights, const Round *rounds,
             const SeatModels *seat_models, Inputs (*inputs)[2], float (*logits)[CARDS],
             float (*ratings)[CARDS], Forecast *forecasts) {
    Networks *networks = rounded(weights);
    for (int at = 0; at < size; at++) {
        const Round *r = &rounds[at];
        seat_inputs(r, options_of(r), &inputs[at][0]);
        open_inputs(r, &seat_models[at], &inputs[at][1]);
        rate(networks, r, options_of(r), logits[at]);
        for (int64_t options = options_of(r); options; options &= options - 1)
            ratings[at][lowest(options)] = medium_rating(r, lowest(options));
        forecasts[at] = forecast(networks, &seat_models[at], r, r);
    }
    free(networks);
}
