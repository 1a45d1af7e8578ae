// Written by champion-train, from recorded duels. docs/champion.md says how to fit it again.
#pragma once

#include "forecaster.hpp"

namespace champion {

// clang-format off
inline constexpr View target_views[] = {
    {.source = every_turn, .by_reach = true, .sharpening = 0,
     .trust = 0.252F, .blur = 0.015F, .blind = 7.2F, .forgetting = 0.05F, .weights = {
         1.0F, 1.7F, 0.2F, 1.5F, 1.2F, 0.2F, 3.6F, 6.8F, 0.9F, 14.6F, 4.9F, 16.0F, 1.9F,
         6.9F, 1.8F, 1.7F, 0.0F, 1.1F, 0.0F, 0.3F, 0.3F, 0.0F, 0.0F, 0.0F, 4.3F, 0.0F,}},
    {.source = every_turn, .by_reach = false, .sharpening = 0,
     .trust = 0.092F, .blur = 0.054F, .blind = 17.3F, .forgetting = 0.89F, .weights = {
         8.8F, 9.5F, 4.9F, 3.9F, 10.7F, 0.9F, 1.0F, 7.0F, 0.8F, 2.6F, 3.0F, 21.2F, 3.0F,
         1.5F, 1.9F, 6.5F, 4.7F, 1.2F, 5.6F, 11.5F, 13.3F, 8.8F, 0.8F, 1.6F, 3.1F, 1.7F,}},
    {.source = real_shots, .by_reach = true, .sharpening = 0,
     .trust = 0.212F, .blur = 0.017F, .blind = 8.7F, .forgetting = 0.28F, .weights = {
         2.0F, 0.5F, 0.0F, 2.3F, 0.2F, 0.3F, 3.8F, 1.4F, 0.2F, 8.1F, 4.4F, 1.8F, 1.0F,
         0.3F, 2.3F, 2.0F, 0.3F, 1.6F, 0.0F, 0.5F, 2.0F, 0.0F, 0.0F, 0.6F, 0.7F, 0.0F,}},
    {.source = real_shots, .by_reach = false, .sharpening = 0,
     .trust = 0.135F, .blur = 0.015F, .blind = 4.7F, .forgetting = 0.35F, .weights = {
         2.6F, 1.7F, 0.7F, 0.8F, 0.3F, 0.2F, 4.3F, 3.4F, 1.6F, 18.1F, 6.2F, 4.4F, 0.4F,
         1.6F, 0.3F, 2.2F, 1.5F, 4.1F, 0.0F, 1.5F, 1.6F, 1.2F, 0.0F, 5.4F, 7.1F, 1.7F,}},
    {.source = every_turn, .by_reach = true, .sharpening = 0,
     .trust = 0.050F, .blur = 0.113F, .blind = 62.1F, .forgetting = 7.18F, .weights = {
         27.4F, 8.2F, 7.5F, 3.3F, 1.3F, 1.9F, 40.4F, 40.9F, 2.8F, 35.1F, 11.8F, 25.7F, 5.8F,
         12.2F, 3.5F, 14.6F, 11.2F, 16.6F, 1.6F, 8.8F, 5.9F, 3.7F, 8.7F, 5.0F, 6.4F, 5.0F,}},
};

inline constexpr Model target_model{
    .of_bullets = false, .firmness = 6, .retention = 0.995,
    .fixed_trust = {0.010F, 0.010F, 0.005F, 0.013F, 0.017F, 0.013F, 0.042F, 0.138F, 0.009F},
    .views = target_views};
// clang-format on

}  // namespace champion
