#pragma once

#include "bundle/bundle_host.h"

#include <utility>

namespace desktop {

/// Keeps saves in the user's data folder, and prints to the terminal.
class DesktopHost final : public bundle::BundleHost {
public:
    using BundleHost::BundleHost;

    /// Set once after the cart has asked for another title.
    std::optional<std::string> takeTitle() { return std::exchange(m_title, std::nullopt); }

    void print(std::string_view text) override;
    void warn(const cart::Message& message) override;
    void setClipboard(std::string_view text) override;
    void setTitle(std::string_view title) override { m_title = title; }
    vm::CivilTime now(bool local) override;

protected:
    std::optional<std::string> recall(const std::string& key) override;
    void keep(const std::string& key, std::string_view bytes) override;

private:
    std::optional<std::string> m_title;
};

/// Empty if the file cannot be read.
std::optional<std::string> contentOf(const std::string& path);
/// The game that export appended to this program.
std::optional<bundle::Bundle> ownBundle();

} // namespace desktop
