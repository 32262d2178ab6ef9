#pragma once

#include "cart/model/cart.h"
#include "cart/model/message.h"

#include <vector>

namespace compare {

/// However their files are laid out.
bool isSame(const cart::Cart& one, const cart::Cart& other);

/// All that an author edits: a cart, and the code of files that it includes, by name.
struct CartContent {
    cart::Cart cart;
    std::map<std::string, std::string> includes{};

    /// However their files are laid out.
    bool operator==(const CartContent& other) const;
};

/// A piece of a work that an author would name.
struct Part {
    /// Code is all the tabs together. A Section is one of another tool's, in a .p8.
    enum class Kind { Code, Tab, Include, Sprite, MapScreen, Sfx, Pattern, Label, Note, Section };

    Kind kind = Kind::Code;
    /// Screens of the map count along its rows, of eight each.
    int number = 0;
    /// Of an include, a note or a section; the title of a tab.
    std::string name{};

    cart::Message title() const;
    bool operator==(const Part&) const = default;
};

constexpr int screensPerRow = 8;
constexpr int screenSide = 16;

/// The smallest thing in a cart's data that is edited by itself: a pixel, a flag, a cell, a note, a setting.
struct DataField {
    uint16_t address;
    /// Over this byte and the next.
    uint16_t mask;

    int in(const cart::Data& data) const;
    void copy(const cart::Data& from, cart::Data& to) const;
};

/// A part of the data with its fields.
struct DataPart {
    Part part;
    std::vector<DataField> fields;
};

/// Every bit of the data, once. The bytes that sprites and map share count as map if the map of `guide` reaches its
/// row 31 without using the sprites there.
std::vector<DataPart> partsOfData(const cart::Data& guide);

/// The bodies of the sections of a .p8 that are neither PICO-8's nor ours, by name.
std::map<std::string, std::string> foreignSections(const cart::Cart& cart);
void setForeignSections(cart::Cart& cart, std::map<std::string, std::string> sections);

} // namespace compare
