#pragma once

#include "ui/settings/setting_controls.h"

namespace facewire::ui {

enum class PageId { Status, Blink, Smoothing, Shapes, Idle, Avatar, Settings, Guide, Show };

// Whose settings a page has.
enum class Whose { Nobodys, ThisPcs, ThisPcsAndAvatars, Yours, Avatars };

// What a page is built into.
struct Page {
    Controller& controller;
    Column& body;   // Scrolls in the middle.
    Column& aside;  // Stays under the faces.
    std::function<void(PageId)> go;
    bool isCompact = false;  // Then the aside is at the end of the body.

    // With prefixes, it has a button that resets the settings whose keys start with one.
    void addHeader(const QString& title, const QString& subtitle, Whose whose,
                   const std::vector<std::string>& resetPrefixes = {}) const;

    // A card with a row for each of the settings.
    Column& addCard(const QString& title, const std::vector<std::string>& keys = {}) const;

    // A fold with every setting under these prefixes that the page does not show by then, so a
    // newly declared setting appears by itself.
    QWidget* advanced(const std::vector<std::string>& prefixes,
                      const std::vector<std::string>& leftOut = {}) const;
};

void buildStatusPage(const Page& page);
void buildBlinkPage(const Page& page);
void buildSmoothingPage(const Page& page);
void buildShapesPage(const Page& page);
void buildIdlePage(const Page& page);
void buildShowPage(const Page& page);
void buildAvatarPage(const Page& page);
void buildSettingsPage(const Page& page);
void buildGuidePage(const Page& page);

}  // namespace facewire::ui
