// A battle that plays in a page.
#pragma once

#include <memory>
#include <optional>

#include "core/replay/playback.hpp"
#include "web/html.hpp"
#include "web/round_frames.hpp"

namespace tankyard::arena {

inline constexpr size_t max_viewer_bytes = size_t{64} << 20U;

/// Follows a battle, live or recorded. It keeps nothing that a bot wrote but its colours. InputError as soon
/// as the frames pass max_viewer_bytes.
class BattleViewer : public BattleObserver {
public:
    /// Takes a recording as far as it goes, and gives its end.
    Playback follow(std::shared_ptr<const Recording> recording);

    void on_start(const BattleSetup& setup, const Lineup& lineup) override;
    void on_round_start(const Battle& battle) override;
    void on_output(const Battle& battle, size_t seat, detail::Records records) override;
    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override;
    void on_step(const Battle& battle) override;
    void on_round_end(const Battle& battle) override;

    /// For the body of a page that has_viewer. If it is added to a page later, `new Viewer(element)` starts
    /// it.
    Html markup() const;
    /// "walls v fire", "Melee of 10".
    std::string title() const;
    /// The same, with long names cut.
    Html heading() const;
    /// "35 rounds · 800 × 600 · classic rules"
    std::string conditions() const;

private:
    void keep_round(const Battle& battle, bool ended);

    ReplayHeader header_;
    std::optional<Scene> scene_;
    RoundFrames frames_;
    Html rounds_;
};

/// One file that holds all that it needs.
std::string viewer_page(const BattleViewer& viewer);

}  // namespace tankyard::arena
