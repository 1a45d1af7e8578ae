add_library(tankyard_sdk INTERFACE)
add_library(tankyard::sdk ALIAS tankyard_sdk)
target_include_directories(tankyard_sdk INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(tankyard_sdk INTERFACE cxx_std_20)
# A fused multiply-add rounds once, not twice, which would make battles depend on the processor.
target_compile_options(tankyard_sdk INTERFACE -ffp-contract=off)

include(cmake/tankyard-add-bot.cmake)
