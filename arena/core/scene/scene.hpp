// All that a viewer shows of one turn, beyond what the referee holds. Times are in turns of this round.
#pragma once

#include "core/scene/colour.hpp"
#include "core/scene/tank_debug.hpp"
#include "core/scene/verdicts.hpp"

namespace tankyard::arena {

struct TankPose {
    Vec2 position;
    Angle body;
    Angle gun;
    Angle radar;
    /// How far each tread has run.
    double left_tread = 0;
    double right_tread = 0;

    TankPose towards(const TankPose& next, double share) const;
};

struct TankColours {
    Colour body, gun, radar, bullet, beam;
    /// These two stand for the tank's side on the field, in panels and in charts.
    Colour key;
    size_t mark = 0;

    static TankColours plain(Colour colour);
};

/// Where a radar last found a tank.
struct Sighting {
    int turn = 0;
    TankyardScanEvent scan{};
};

struct PastEvent {
    int turn = 0;
    Event event{};
};

struct TankHistory {
    TankPose before;
    TankPose now;
    TankColours colours;
    TankyardColours chosen_colours{};
    double full_energy = 0;
    int fired_turn = -1000;
    int hit_turn = -1000;
    /// Recent places, oldest first, for the marks on the floor.
    std::vector<TankPose> track;
    std::vector<Sighting> sightings;
    /// This round's latest, oldest first, without scans.
    std::vector<PastEvent> events;
    /// Given on seeing this turn.
    TankyardOrders orders{};
    /// What has put it out of this round.
    std::optional<Fault> fault;
    TankDebug debug;
    /// Over the rounds that have ended.
    Stats stats;
};

/// A bullet or missile, kept until its trail has faded.
struct Projectile {
    static constexpr int remembered_turns = 32;

    size_t owner = 0;
    int id = 0;
    bool missile = false;
    bool flying = true;
    double power = 0;
    int first_turn = 0;
    int last_turn = 0;
    /// By turn, as a ring.
    std::array<Vec2, remembered_turns> path{};

    void extend(Vec2 point);
    /// Stops at either end of what is remembered.
    Vec2 at(double time) const;
};

struct Effect {
    enum class Kind { muzzle, hit, clash, miss, bump, explosion };
    static constexpr int longest_turns = 60;

    Kind kind = Kind::hit;
    double time = 0;
    Vec2 position;
    Angle heading;
    double power = 0;
    /// The tanks that know of it.
    size_t seat = 0;
    size_t other_seat = 0;
};

struct NewsItem {
    Moment moment;
    Colour colour;
    std::string text;
};

/// Built up by following a playback, and copied with it, so that any turn looks the same however it is
/// reached.
class Scene : public BattleObserver {
public:
    explicit Scene(const ReplayHeader& header);

    void on_round_start(const Battle& battle) override;
    void on_output(const Battle& battle, size_t seat, detail::Records records) override;
    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override;
    void on_orders(const Battle& battle, size_t seat, TankyardOrders& orders) override;
    void on_step(const Battle& battle) override;
    void on_round_end(const Battle& battle) override;

    const std::vector<TankHistory>& tanks() const { return tanks_; }
    const std::vector<Projectile>& shots() const { return shots_; }
    const std::vector<Effect>& effects() const { return effects_; }
    /// The latest deaths, forfeits and winners, oldest first.
    const std::vector<NewsItem>& news() const { return news_; }
    /// By side, over the rounds that have ended.
    const std::vector<SideScore>& side_scores() const { return side_scores_; }

private:
    void take_colours(const std::vector<SeatSetup>& seats, size_t seat, const TankyardColours& given);
    void deal_colours(const std::vector<SeatSetup>& seats);
    void repaint(const std::vector<SeatSetup>& seats, size_t seat);
    void follow_shots(const Battle& battle);
    void note_event(const Battle& battle, size_t seat, const Event& event);
    void note_death(const Battle& battle, size_t seat);
    void report(const Battle& battle, Colour colour, std::string text);

    std::shared_ptr<const Lineup> lineup_;
    std::vector<TankHistory> tanks_;
    std::vector<Projectile> shots_;
    std::vector<Effect> effects_;
    std::vector<NewsItem> news_;
    std::vector<SideScore> side_scores_;
    /// By side: the first body colour that one of its tanks chose, and the colour that it was dealt.
    std::vector<std::optional<Colour>> wishes_;
    std::vector<Colour> keys_;
    bool has_new_wishes_ = false;
};

/// "stack overflow"
std::string cause_in_words(const Fault& fault);

}  // namespace tankyard::arena
