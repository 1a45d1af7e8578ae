// What a test gives to a bot, and what it gets back. Include <tankyard/testing.hpp> for these.
#pragma once

#include <tankyard/tank.hpp>

#include <map>

namespace tankyard::testing {

/// One tank of a test's battle.
struct Seat {
    std::string name{};
    /// Teammates share it, and the first of several leads.
    int side = 0;
};

/// The battle that the bot under test is told of.
struct Setup {
    /// Keys and values, as a user would type them.
    std::map<std::string, std::string> parameters{};
    Field field{};
    std::vector<Seat> tanks{{"bot", 0}, {"enemy", 1}};
    /// Which of them is the bot under test.
    TankId id = 0;
    int rounds = 35;
    double gun_cooling = 0.1;
    bool missiles = false;
    uint64_t seed = 1;
    std::string data_folder{};
    /// Names and texts: a behaviour tree's file, then the files it includes.
    std::vector<std::pair<std::string, std::string>> files{};
    /// Whether the bot is asked for its log, values and drawings.
    bool watched = true;
};

/// The tank under test. Unlike a real one, it starts in the centre, facing north, with a cool gun.
struct State : Motion {
    Angle gun_heading;
    Angle radar_heading;
    Angle gun_turn_remaining;
    Angle radar_turn_remaining;
    double energy = rules::start_energy;
    double gun_heat = 0;
    int enemies_alive = 0;
    int teammates_alive = 0;
};

/// An order to launch a missile.
struct Launch {
    TankId target = no_tank;
    Guidance guidance{};
    double gain = 0;
};

/// One turn's orders. What the bot did not order is empty.
struct Orders {
    std::optional<double> distance;
    std::optional<Angle> turn;
    std::optional<Angle> gun_turn;
    std::optional<Angle> radar_turn;
    std::optional<double> max_speed;
    std::optional<Angle> max_turn_rate;
    std::optional<double> fire;
    std::optional<Launch> launch;
    bool rescan = false;
};

/// A message that the bot sent.
struct SentMessage {
    /// no_tank for the whole team.
    TankId to = no_tank;
    uint32_t tag = 0;
    std::string bytes;

    /// The struct that was sent, if it was a T.
    template <class T>
    std::optional<T> as() const {
        return Message{no_tank, tag, bytes}.as<T>();
    }
};

/// All else that the bot has said.
struct Output {
    std::vector<std::string> log;
    std::map<std::string, std::string> values;
    std::optional<std::string> saved;
    bool droid = false;
    /// In the last turn alone.
    std::vector<SentMessage> messages;
    int drawings = 0;
};

/// The bot threw an exception, or refused its parameters.
struct BotError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace tankyard::testing
