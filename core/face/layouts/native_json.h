#pragma once

#include "core/base/json.h"
#include "core/face/layouts/layout.h"

// The part of a layout's file that holds its NativeMapping.
namespace facewire {

std::string formatNativeMapping(const NativeMapping& mapping, const Layout& layout);

// `layout` has the recipe and the expressions that it is for. Failures are UserErrors.
NativeMapping nativeMappingFromJson(const Json& object, const Layout& layout,
                                    const std::string& origin);

}  // namespace facewire
