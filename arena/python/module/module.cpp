// tankyard._native: the shared memory, and the SDK's policy. tankyard/_native.pyi declares the same names.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <tankyard/learn/policy.hpp>

#include "python/module/channel.hpp"

namespace tankyard::arena::python {
namespace {

namespace nb = nanobind;
using learn::Controls;

std::vector<std::pair<std::string, int>> levels_of(const Controls& controls) {
    std::vector<std::pair<std::string, int>> levels;
    controls.for_each([&](size_t index) {
        levels.emplace_back(learn::all_controls[index].name, learn::all_controls[index].levels);
    });
    return levels;
}

void bind_controls(nb::module_& module) {
    nb::enum_<learn::Actions>(module, "Actions")
        .value("continuous", learn::Actions::continuous)
        .value("discrete", learn::Actions::discrete)
        .value("multi_discrete", learn::Actions::multi_discrete);
    nb::enum_<learn::Radar>(module, "Radar")
        .value("manual", learn::Radar::manual)
        .value("automatic", learn::Radar::automatic);
    nb::enum_<learn::Gun>(module, "Gun")
        .value("manual", learn::Gun::manual)
        .value("track", learn::Gun::track)
        .value("automatic", learn::Gun::automatic);
    nb::class_<Controls>(module, "Controls")
        .def("__init__",
             [](Controls* self, learn::Actions actions, learn::Radar radar, learn::Gun gun, int repeat,
                int enemies) {
                 new (self) Controls{
                     .actions = actions, .radar = radar, .gun = gun, .repeat = repeat, .enemies = enemies};
                 self->check();
             })
        .def_ro("version", &Controls::version)
        .def_prop_ro("levels", levels_of);

    std::vector<std::string> parts;
    parts.reserve(score_parts.size());
    for (const ScorePart& part : score_parts) parts.emplace_back(part.key);
    module.attr("SCORE_PARTS") = parts;
    module.attr("OWN_FEATURES") =
        std::vector<std::string>(learn::own_features.begin(), learn::own_features.end());
    module.attr("ENEMY_FEATURES") =
        std::vector<std::string>(learn::enemy_features.begin(), learn::enemy_features.end());
}

/// Each array keeps the channel, and so the memory, alive.
template <class Value>
void bind_table(nb::class_<Channel>& type, const char* name, Table<Value> Exchange::* member) {
    type.def_prop_ro(name, [member](const Channel& channel) {
        const Table<Value>& table = channel.exchange().*member;
        return nb::ndarray<nb::numpy, Value>(table.data, {table.height, table.width});
    });
}

void bind_channel(nb::module_& module) {
    nb::enum_<Request>(module, "Request")
        .value("start", Request::start)
        .value("step", Request::step)
        .value("reset", Request::reset)
        .value("save_replay", Request::save_replay);
    module.def("memory_file", memory_file);
    nb::class_<Channel> type(module, "Channel");
    type.def(
            "__init__",
            [](Channel* self, int file, size_t battles, size_t seats, size_t opponents,
               const Controls& controls) { new (self) Channel(file, {battles, seats, opponents, controls}); })
        .def(
            "ask",
            [](Channel& channel, Request request) {
                channel.send(request);
                return channel.wait();
            },
            nb::call_guard<nb::gil_scoped_release>())
        .def("wait", &Channel::wait, nb::call_guard<nb::gil_scoped_release>())
        .def("take_has_messages",
             [](Channel& channel) { return channel.header().has_messages.exchange(false); })
        .def("name_replay",
             [](Channel& channel, size_t battle, const nb::bytes& path) {
                 if (path.size() >= sizeof Header::path) throw std::invalid_argument("the path is too long");
                 channel.header().battle = battle;
                 std::copy_n(path.c_str(), path.size() + 1, channel.header().path);
             })
        .def_prop_ro("threads", [](const Channel& channel) { return channel.header().threads; });
    bind_table(type, "resets", &Exchange::resets);
    bind_table(type, "reset_seeds", &Exchange::reset_seeds);
    bind_table(type, "actions", &Exchange::actions);
    bind_table(type, "observations", &Exchange::observations);
    bind_table(type, "rewards", &Exchange::rewards);
    bind_table(type, "terminated", &Exchange::terminated);
    bind_table(type, "truncated", &Exchange::truncated);
    bind_table(type, "score", &Exchange::score);
    bind_table(type, "enemy_score", &Exchange::enemy_score);
    bind_table(type, "seed", &Exchange::seed);
    bind_table(type, "round", &Exchange::round);
    bind_table(type, "turn", &Exchange::turn);
    bind_table(type, "opponents", &Exchange::opponents);
    bind_table(type, "place", &Exchange::place_won);
    bind_table(type, "hash", &Exchange::hash);
}

template <class Value>
using Rows = nb::ndarray<Value, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

void choose_actions(learn::Policy& policy, const Rows<const float>& observations,
                    const Rows<float>& actions) {
    if (actions.shape(0) != observations.shape(0) || actions.shape(1) != policy.controls().action_size())
        throw std::invalid_argument("the actions' array has the wrong shape");
    const size_t width = observations.shape(1);
    for (size_t row = 0; row < actions.shape(0); ++row)
        std::ranges::copy(policy({observations.data() + row * width, width}),
                          actions.data() + row * actions.shape(1));
}

void bind_policy(nb::module_& module) {
    nb::class_<learn::Policy>(module, "Policy")
        .def("__init__",
             [](learn::Policy* self, std::string_view network, const Controls& controls) {
                 new (self) learn::Policy(learn::Network(network), controls);
             })
        .def("choose", choose_actions);
}

}  // namespace
}  // namespace tankyard::arena::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's own signature.
NB_MODULE(_native, module) {
    using namespace tankyard::arena::python;
    // A program may end with an environment still open.
    nanobind::set_leak_warnings(false);
    bind_controls(module);
    bind_channel(module);
    bind_policy(module);
}
