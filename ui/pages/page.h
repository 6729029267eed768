#pragma once

#include "ui/settings/setting_controls.h"

namespace facewire::ui {

// In the order of the rail, and of their shortcuts.
enum class PageId { Home, MyFace, Avatars, Show, Settings };

// What a page is built into.
struct Page {
    Controller& controller;
    Column& body;  // It scrolls.
    std::function<void(PageId)> go;

    // With prefixes, it has a button that resets the settings whose keys start with one.
    void addHeader(const QString& title, const QString& subtitle,
                   const std::vector<std::string>& resetPrefixes = {}) const;

    // Asks whether the page's changes are for all avatars or for one, once they can differ.
    void addReachChoice() const;

    Column& addCard(const QString& title) const;
};

void buildHomePage(const Page& page);
void buildFacePage(const Page& page);
void buildAvatarPage(const Page& page);
void buildShowPage(const Page& page);
void buildSettingsPage(const Page& page);

}  // namespace facewire::ui
