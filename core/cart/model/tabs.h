#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cart {

/// A line holding just this ends one tab of code and starts the next.
constexpr std::string_view tabSeparator = "-->8";
/// As many as PICO-8's editor shows.
constexpr int maxTabs = 16;

/// At least one tab, each a view into `code`. A separator takes the line ends before and after it along, so a tab
/// does not end in one unless its last line is blank.
std::vector<std::string_view> splitTabs(std::string_view code);

/// Undoes splitTabs(), except that a tab with no line at all gets one blank line.
std::string joinTabs(std::span<const std::string_view> tabs);
std::string joinTabs(std::span<const std::string> tabs);

/// The words of the comment that a tab starts with, without the dashes and rules around them; empty if there is none.
std::string_view tabTitle(std::string_view tab);

/// Past the comment lines that give a cart its title.
size_t endOfTitle(std::string_view code);

} // namespace cart
