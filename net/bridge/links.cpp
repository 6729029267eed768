#include "net/bridge/links.h"

#include "net/sinks/vmc_sink.h"
#include "net/sinks/vrchat_sink.h"
#include "net/sources/phone_source.h"

namespace facewire {

Links allLinks() {
    // VRChat comes first, so that it never waits for the others.
    return {.sources = {makePhoneSource}, .sinks = {makeVrchatSink, makeVmcSink}};
}

}  // namespace facewire
