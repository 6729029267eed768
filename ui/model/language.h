#pragma once

#include "core/settings/settings.h"

namespace facewire::ui {

// Sets the translation and the font of the whole application. Widgets made earlier keep their text.
void useLanguage(WindowSettings::Language language);

// Whether the language in use is another than English.
bool isTranslated();

}  // namespace facewire::ui
