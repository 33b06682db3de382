// The passes of game/bots/network/model.py, for one round. The compiler is told the widths.

// A layer that reads the pooled suits, and what else is known of the table.
typedef struct {
    Layer suits;
    BitLayer bits;
} PoolLayer;

typedef struct {
    BitLayer suit_1, from_card;
    PoolLayer table_1;
    Layer suit_2, table_2, from_table, from_suit, card_2, gate, card_3;
    const float *out;
} Policy;

typedef struct {
    BitLayer suit_1;
    PoolLayer glance, table_1;
    Layer suit_2, gate, suit_3, table_2;
    const float *out;
} Value;

enum { PHASES = 4 };

// By how late it is in the round, and then by whether the trick has been led.
typedef struct {
    Policy policies[PHASES][2];
    Value values[2];
    const float *evidence_tables;
} Networks;

typedef struct {
    float scores[PLACES];  // by seat, at the round's end
    float variance;
} Forecast;

static void round_pool_layer(PoolLayer *layer, const float *exact, int suit, int bits, int width) {
    round_layer(&layer->suits, exact, 2 * suit, width);
    round_bit_layer(&layer->bits, exact + 2 * suit * width, bits, width);
}

// `exact` has the matrices in the order of SHAPES, then the evidence. They must outlive this.
static void round_networks(Networks *networks, const float *const *exact) {
    for (int stage = 0; stage < 2 * PHASES; stage++) {
        Policy *policy = &networks->policies[stage / 2][stage % 2];
        round_bit_layer(&policy->suit_1, *exact++, SUIT_BITS, POLICY_SUIT_1);
        round_layer(&policy->suit_2, *exact++, POLICY_SUIT_1, POLICY_SUIT_2);
        round_pool_layer(&policy->table_1, *exact++, POLICY_SUIT_2, 2 * WORD, POLICY_TABLE_1);
        round_layer(&policy->table_2, *exact++, POLICY_TABLE_1, POLICY_TABLE_2);
        round_layer(&policy->from_table, *exact++, POLICY_TABLE_2, POLICY_FROM_CARD);
        round_layer(&policy->from_suit, *exact++, POLICY_SUIT_2, POLICY_FROM_CARD);
        round_bit_layer(&policy->from_card, *exact++, 2 * WORD, POLICY_FROM_CARD);
        round_layer(&policy->card_2, *exact++, POLICY_FROM_CARD, POLICY_CARD_2);
        round_layer(&policy->gate, *exact++, POLICY_TABLE_2, POLICY_CARD_2);
        round_layer(&policy->card_3, *exact++, POLICY_CARD_2, POLICY_CARD_3);
        policy->out = *exact++;
    }
    for (int stage = 0; stage < 2; stage++) {
        Value *value = &networks->values[stage];
        round_bit_layer(&value->suit_1, *exact++, 4 * WORD, VALUE_SUIT_1);
        round_layer(&value->suit_2, *exact++, VALUE_SUIT_1, VALUE_SUIT_2);
        round_pool_layer(&value->glance, *exact++, VALUE_SUIT_2, 0, VALUE_GLANCE);
        round_layer(&value->gate, *exact++, VALUE_GLANCE, VALUE_SUIT_2);
        round_layer(&value->suit_3, *exact++, VALUE_SUIT_2, VALUE_SUIT_2);
        round_pool_layer(&value->table_1, *exact++, VALUE_SUIT_2, 0, VALUE_TABLE_1);
        round_layer(&value->table_2, *exact++, VALUE_TABLE_1, VALUE_TABLE_2);
        value->out = *exact++;
    }
    networks->evidence_tables = *exact;
}

// The first two layers: sets each suit's activity, and `pooled`.
INLINE void pass_suits(Activity *suits, float *pooled, const BitLayer *suit_1, const Layer *suit_2,
                       const Inputs *inputs, int odds, int first, int second) {
    float sums[WIDEST];
    fill(pooled, 0, 2 * second);
#pragma GCC unroll 1
    for (int s = 0; s < SUITS; s++) {
        fill(sums, 0, first);
        add_bits(sums, suit_1, inputs->suits[s], 4, first);
        add_exact(sums, suit_1->numbers, inputs->suit_odds[s], odds, first);
        activate(&suits[s], sums, first);
        pass_layer(sums, 0, suit_2, &suits[s], first, second);
        activate(&suits[s], sums, second);
        for (int at = 0; at < second; at++) pooled[(s > 0) * second + at] += sums[at];
    }
}

INLINE void pass_pool(Activity *out, const PoolLayer *layer, const float *pooled, int suit,
                      const Inputs *inputs, int table_words, int numbers, int width) {
    float sums[WIDEST] = {0};
    activate(out, pooled, 2 * suit);
    add_layer(sums, &layer->suits, out, 2 * suit, width);
    if (table_words) add_bits(sums, &layer->bits, inputs->table, table_words, width);
    add_exact(sums, layer->bits.numbers, inputs->numbers, numbers, width);
    activate(out, sums, width);
}

INLINE float rate_card(const Policy *policy, const float *setting, const float *gate,
                       const uint32_t *words, const float *odds) {
    Activity activity;
    float sums[WIDEST], points = 0;
    memcpy(sums, setting, POLICY_FROM_CARD * sizeof(float));
    add_bits(sums, &policy->from_card, words, 2, POLICY_FROM_CARD);
    add_exact(sums, policy->from_card.numbers, odds, CARD_ODDS, POLICY_FROM_CARD);
    activate(&activity, sums, POLICY_FROM_CARD);
    pass_layer(sums, 0, &policy->card_2, &activity, POLICY_FROM_CARD, POLICY_CARD_2);
    for (int at = 0; at < POLICY_CARD_2; at++) sums[at] *= gate[at];
    activate(&activity, sums, POLICY_CARD_2);
    pass_layer(sums, 0, &policy->card_3, &activity, POLICY_CARD_2, POLICY_CARD_3);
    for (int at = 0; at < POLICY_CARD_3; at++) points += sums[at] * policy->out[at];
    return points / POINTS_PER_LOGIT;
}

// Sets the logit of each option.
static void rate(const Networks *networks, const Round *r, int64_t options, float *logits) {
    int phase = (r->tricks_left <= LATE) + (r->tricks_left <= LATER) + (r->tricks_left <= LAST);
    const Policy *policy = &networks->policies[phase][r->place > 0];
    Inputs inputs;
    Activity suits[SUITS], table;
    float sums[WIDEST], gate[POLICY_CARD_2], shared[POLICY_FROM_CARD] = {0};
    seat_inputs(r, options, &inputs);
    pass_suits(suits, sums, &policy->suit_1, &policy->suit_2, &inputs, SUIT_ODDS, POLICY_SUIT_1,
               POLICY_SUIT_2);
    pass_pool(&table, &policy->table_1, sums, POLICY_SUIT_2, &inputs, 2, MATCH_INPUTS,
              POLICY_TABLE_1);
    pass_layer(sums, 0, &policy->table_2, &table, POLICY_TABLE_1, POLICY_TABLE_2);
    activate(&table, sums, POLICY_TABLE_2);
    add_layer(shared, &policy->from_table, &table, POLICY_TABLE_2, POLICY_FROM_CARD);
    pass_layer(gate, 1, &policy->gate, &table, POLICY_TABLE_2, POLICY_CARD_2);
    while (options) {
        int suit = lowest(options) / RANKS;
        memcpy(sums, shared, sizeof shared);
        add_layer(sums, &policy->from_suit, &suits[suit], POLICY_SUIT_2, POLICY_FROM_CARD);
        for (; options && lowest(options) / RANKS == suit; options &= options - 1) {
            int card = lowest(options);
            uint32_t words[] = {inputs.cards[card], inputs.table[0]};
            logits[card] = rate_card(policy, sums, gate, words, inputs.card_odds[card]);
        }
    }
}

static void pass_value(float *out, const Value *value, const Inputs *inputs) {
    Activity suits[SUITS], table;
    float pooled[WIDEST], gate[VALUE_SUIT_2], sums[WIDEST];
    pass_suits(suits, pooled, &value->suit_1, &value->suit_2, inputs, 0, VALUE_SUIT_1,
               VALUE_SUIT_2);
    pass_pool(&table, &value->glance, pooled, VALUE_SUIT_2, inputs, 0, OPEN_TABLE_INPUTS,
              VALUE_GLANCE);
    pass_layer(gate, 1, &value->gate, &table, VALUE_GLANCE, VALUE_SUIT_2);
#pragma GCC unroll 1
    for (int s = 0; s < SUITS; s++) {
        float *pool = &pooled[(s > 0) * VALUE_SUIT_2];
        pass_layer(sums, 0, &value->suit_3, &suits[s], VALUE_SUIT_2, VALUE_SUIT_2);
        for (int at = 0; at < VALUE_SUIT_2; at++) pool[at] += sums[at] * gate[at];
    }
    pass_pool(&table, &value->table_1, pooled, VALUE_SUIT_2, inputs, 0, OPEN_TABLE_INPUTS,
              VALUE_TABLE_1);
    pass_layer(sums, 0, &value->table_2, &table, VALUE_TABLE_1, VALUE_TABLE_2);
    add_exact(out, value->out, sums, VALUE_TABLE_2, PLACES + 1);
}

// Between two tricks of the round that began as `deal`.
static Forecast forecast(const Networks *networks, const SeatModels *seat_models, const Round *deal,
                         const Round *r) {
    Forecast ahead = {0};
    float out[PLACES + 1] = {0};
    if (r->tricks_left > 0) {
        Inputs inputs;
        open_inputs(r, seat_models, &inputs);
        pass_value(out, &networks->values[r->tricks_left <= LATE], &inputs);
        ahead.variance = expf(fminf(fmaxf(out[PLACES], -4), 4));
    }
    float rest = (points_left(r) - out[0] - out[1] - out[2]) / PLACES;
    for (int place = 0; place < PLACES; place++) {
        int seat = (r->leader + place) % PLACES;
        int64_t needed = deal->needs[(seat + PLACES - deal->leader) % PLACES];
        ahead.scores[seat] = needed - r->needs[place] + out[place] + rest;
    }
    return ahead;
}
