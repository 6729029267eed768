// libFuzzer's entry points. FUZZ_TARGET names the parser, whose seeds are written to FUZZ_CORPUS.
// Without a target, it lists them.
#include <cstdint>
#include <cstdlib>

#include <fmt/format.h>

#include "core/base/files.h"
#include "tests/fuzz/targets.h"

namespace {

facewire::test::FuzzTarget& chosen() {
    static facewire::test::FuzzTarget target;
    return target;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("FUZZ_TARGET");
    for (facewire::test::FuzzTarget& target : facewire::test::allFuzzTargets()) {
        if (name == nullptr) {
            fmt::print("{}\n", target.name);
        } else if (target.name == name) {
            chosen() = std::move(target);
        }
    }
    if (!chosen().accepts) {
        std::exit(name == nullptr ? 0 : 1);
    }
    if (const char* corpus = std::getenv("FUZZ_CORPUS")) {
        for (std::size_t index = 0; index < chosen().seeds.size(); ++index) {
            facewire::writeFileAtomically(fmt::format("{}/seed-{}", corpus, index),
                                          chosen().seeds[index]);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen().accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}
