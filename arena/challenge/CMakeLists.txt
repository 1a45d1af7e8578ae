find_package(tomlplusplus REQUIRED)

tankyard_add_part(challenge PUBLIC arena_rule_text arena_ranking PRIVATE tomlplusplus::tomlplusplus)
