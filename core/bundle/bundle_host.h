#pragma once

#include "bundle/bundle.h"
#include "vm/runtime/host.h"

#include <set>

namespace bundle {

/// The host of an exported game. Its carts are those of the bundle, and it keeps only what cartdata() and cstore()
/// write, by keys that are safe as file names.
class BundleHost : public vm::Host {
public:
    /// For one run.
    static constexpr size_t maxKeys = 128;

    explicit BundleHost(Bundle bundle) : m_bundle(std::move(bundle)) {}

    const Bundle& bundle() const { return m_bundle; }
    vm::Game firstCart();

    void setLabel(const cart::Picture&) final {}
    std::optional<vm::Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) final;
    std::vector<std::string> listCarts(const std::string& folder) final;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture>, int, bool) final { return std::nullopt; }
    std::optional<std::string> readData(const std::string& name) final;
    void writeData(const std::string& name, std::string_view bytes, bool append) final;

protected:
    virtual std::optional<std::string> recall(const std::string& key) = 0;
    virtual void keep(const std::string& key, std::string_view bytes) = 0;

private:
    std::optional<vm::Game> cartNamed(const std::string& name);
    /// A stored cart belongs to one game and to the data that it was shipped with, so a new release starts from its
    /// own.
    std::string storeKey(const std::string& name) const;
    void keepWithinLimit(const std::string& key, std::string_view bytes);

    Bundle m_bundle;
    std::set<std::string> m_keys;
};

} // namespace bundle
