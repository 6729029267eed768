#include "net/bridge/links.h"

#include "net/sinks/vrchat_sink.h"
#include "net/sources/phone_source.h"

namespace facewire {

Links allLinks() {
    return {.sources = {makePhoneSource}, .sinks = {makeVrchatSink}};
}

}  // namespace facewire
