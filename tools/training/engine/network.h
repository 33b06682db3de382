// The passes of game/bots/network.py, for one round. The compiler is told the layers' widths.

// The layers with which both networks begin.
typedef struct {
    BitLayer suit_1, trick;
    Layer suit_2, table_1, table_2;
    const float *race, *out;
} Trunk;

typedef struct {
    Trunk trunk;
    Layer from_table, from_suit, card;
    BitLayer from_card;
} Policy;

// By whether it is late in the round, and then by whether the trick has been led.
typedef struct {
    Policy policies[2][2];
    Trunk values[2];
} Networks;

typedef struct {
    float scores[PLACES];  // by seat, at the round's end
    float variance;
} Forecast;

static void round_trunk(Trunk *trunk, const float *const *exact, int suit, int bits, int first,
                        int second) {
    round_bit_layer(&trunk->suit_1, exact[0], 4 * WORD, suit);
    round_layer(&trunk->suit_2, exact[1], suit, suit);
    round_layer(&trunk->table_1, exact[2], 2 * suit, first);
    round_bit_layer(&trunk->trick, exact[2] + 2 * suit * first, bits, first);
    trunk->race = exact[2] + (2 * suit + bits) * first;
    round_layer(&trunk->table_2, exact[3], first, second);
}

// `exact` has the matrices in the order of SHAPES. They must outlive the networks.
static void round_networks(Networks *networks, const float *const *exact) {
    for (int late = 0; late < 2; late++)
        for (int is_led = 0; is_led < 2; is_led++, exact += 9) {
            Policy *policy = &networks->policies[late][is_led];
            round_trunk(&policy->trunk, exact, POLICY_SUIT_2, 2 * WORD, POLICY_TABLE_1,
                        POLICY_TABLE_2);
            round_layer(&policy->from_table, exact[4], POLICY_TABLE_2, POLICY_FROM_CARD);
            round_layer(&policy->from_suit, exact[5], POLICY_SUIT_2, POLICY_FROM_CARD);
            round_bit_layer(&policy->from_card, exact[6], 2 * WORD, POLICY_FROM_CARD);
            round_layer(&policy->card, exact[7], POLICY_FROM_CARD, POLICY_CARD);
            policy->trunk.out = exact[8];
        }
    for (int late = 0; late < 2; late++, exact += 5) {
        round_trunk(&networks->values[late], exact, VALUE_SUIT_2, 0, VALUE_TABLE_1, VALUE_TABLE_2);
        networks->values[late].out = exact[4];
    }
}

// Fills `suits` and `table` with the second layer of each.
INLINE void pass_trunk(const Trunk *trunk, const Words *words, float suits[SUITS][WIDEST],
                       float *table, int suit, int table_words, int first, int second) {
    Activity activity;
    float pooled[WIDEST] = {0}, sums[WIDEST];
#pragma GCC unroll 1
    for (int s = 0; s < SUITS; s++) {
        memset(sums, 0, suit * sizeof(float));
        add_bits(sums, &trunk->suit_1, words->suits[s], 4, suit);
        activate(&activity, sums, suit);
        memset(suits[s], 0, suit * sizeof(float));
        add_layer(suits[s], &trunk->suit_2, &activity, suit, suit);
        relu(suits[s], suit);
        for (int at = 0; at < suit; at++) pooled[(s > 0) * suit + at] += suits[s][at];
    }
    activate(&activity, pooled, 2 * suit);
    memset(sums, 0, first * sizeof(float));
    add_layer(sums, &trunk->table_1, &activity, 2 * suit, first);
    if (table_words) add_bits(sums, &trunk->trick, words->table, table_words, first);
    add_exact(sums, trunk->race, words->race, RACE_INPUTS, first);
    activate(&activity, sums, first);
    memset(table, 0, second * sizeof(float));
    add_layer(table, &trunk->table_2, &activity, first, second);
}

// Sets the logit of each option.
static void rate(const Networks *networks, const Round *r, int64_t options, float *logits) {
    const Policy *policy = &networks->policies[r->tricks_left <= LATE][r->place > 0];
    Words words;
    Activity activity;
    float suits[SUITS][WIDEST], table[WIDEST], shared[POLICY_FROM_CARD] = {0};
    seat_words(r, options, &words);
    pass_trunk(&policy->trunk, &words, suits, table, POLICY_SUIT_2, 2, POLICY_TABLE_1,
               POLICY_TABLE_2);
    activate(&activity, table, POLICY_TABLE_2);
    add_layer(shared, &policy->from_table, &activity, POLICY_TABLE_2, POLICY_FROM_CARD);
    while (options) {
        int suit = lowest(options) / RANKS;
        float setting[POLICY_FROM_CARD];
        memcpy(setting, shared, sizeof shared);
        activate(&activity, suits[suit], POLICY_SUIT_2);
        add_layer(setting, &policy->from_suit, &activity, POLICY_SUIT_2, POLICY_FROM_CARD);
        for (; options && lowest(options) / RANKS == suit; options &= options - 1) {
            int card = lowest(options);
            float first[POLICY_FROM_CARD], second[POLICY_CARD] = {0}, logit = 0;
            memcpy(first, setting, sizeof setting);
            add_bits(first, &policy->from_card, (uint32_t[]){words.cards[card], words.table[0]}, 2,
                     POLICY_FROM_CARD);
            activate(&activity, first, POLICY_FROM_CARD);
            add_layer(second, &policy->card, &activity, POLICY_FROM_CARD, POLICY_CARD);
            relu(second, POLICY_CARD);
            for (int at = 0; at < POLICY_CARD; at++) logit += second[at] * policy->trunk.out[at];
            logits[card] = logit;
        }
    }
}

// Between two tricks of the round that began as `deal`.
static Forecast forecast(const Networks *networks, const Round *deal, const Round *r) {
    Forecast ahead = {0};
    float out[PLACES + 1] = {0};
    if (r->tricks_left) {
        const Trunk *value = &networks->values[r->tricks_left <= LATE];
        Words words;
        float suits[SUITS][WIDEST], table[WIDEST];
        open_words(r, &words);
        pass_trunk(value, &words, suits, table, VALUE_SUIT_2, 0, VALUE_TABLE_1, VALUE_TABLE_2);
        relu(table, VALUE_TABLE_2);
        add_exact(out, value->out, table, VALUE_TABLE_2, PLACES + 1);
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
