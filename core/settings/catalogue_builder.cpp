#include "core/settings/catalogue_builder.h"

namespace facewire {

void CatalogueBuilder::flag(NameOf<bool> key, bool& field, bool usual, Words words) {
    field = usual;
    add(key, &field, Setting::Kind::Flag, words);
}

void CatalogueBuilder::number(NameOf<double> key, double& field, double usual, Range range,
                              Words words) {
    field = usual;
    if (Setting* setting = add(key, &field, Setting::Kind::Number, words)) {
        setting->min = range.min;
        setting->max = range.max;
        setting->unit = range.unit;
    }
}

void CatalogueBuilder::port(NameOf<double> key, int& field, int usual, Words words) {
    constexpr double kHighestPort = 65535;
    field = usual;
    if (Setting* setting = add(key, &field, Setting::Kind::Integer, words)) {
        setting->max = kHighestPort;
    }
}

void CatalogueBuilder::text(NameOf<std::string> key, std::string& field, const char* usual,
                            Words words, Setting::Tidy tidy) {
    field = usual;
    if (Setting* setting = add(key, &field, Setting::Kind::Text, words)) {
        setting->tidy = tidy;
    }
}

void CatalogueBuilder::address(NameOf<std::string> key, std::string& field, const char* usual,
                               Words words) {
    field = usual;
    if (Setting* setting = add(key, &field, Setting::Kind::Text, words)) {
        setting->isAddress = true;
    }
}

void CatalogueBuilder::name(NameOf<std::string> key, std::string& field, const char* usual,
                            Choices builtIn, Words words) {
    field = usual;
    if (Setting* setting = add(key, &field, Setting::Kind::Text, words)) {
        setting->labelledNames = builtIn;
    }
}

void CatalogueBuilder::addChoice(const Name& key, const void* field, Choices choices,
                                 const Words& words) {
    if (Setting* setting = add(key, field, Setting::Kind::Choice, words)) {
        setting->labelledNames = choices;
        for (const Setting::LabelledName& one : choices) {
            setting->choices.emplace_back(one.name);
        }
    }
}

Setting* CatalogueBuilder::add(const Name& key, const void* field, Setting::Kind kind,
                               const Words& words) {
    if (list_ == nullptr) {
        return nullptr;
    }
    Setting& setting = list_->emplace_back();
    setting.key = key.keyOf == nullptr ? std::string(key.text) : key.keyOf(key.member, key.text);
    setting.words = words;
    setting.kind = kind;
    setting.scope = scope;
    setting.offset = static_cast<const char*>(field) - reinterpret_cast<const char*>(whole_);
    return &setting;
}

}  // namespace facewire
