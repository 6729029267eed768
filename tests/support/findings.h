#pragma once

#include <string>

#include "core/live/health/diagnosis/diagnosis.h"
#include "core/live/health/diagnosis/wording.h"

namespace facewire::test {

// What a user would be told unasked of that link, in English.
inline std::string pressingWords(const BridgeStatus& status, Link link,
                                 const Settings& settings = {}) {
    std::string text;
    for (const Finding& finding : diagnose({status, {}, settings, {}}).findings) {
        if (finding.isPressing && linkOf(finding.symptom) == link) {
            const Words words = wordsOf(finding, Tongue::English);
            text += words.summary() + " " + words.fix + "\n";
        }
    }
    return text;
}

}  // namespace facewire::test
