#pragma once

#include "cart/files/cart_file.h"
#include "cart/files/files.h"

#include <QTemporaryDir>
#include <QTest>

/// A folder called "game". A test makes m_root anew in init().
class FolderFixture : public QObject {
protected:
    std::filesystem::path at(const std::string& name = {}) const {
        const std::filesystem::path folder = std::filesystem::path(m_root->path().toStdString()) / "game";
        return name.empty() ? folder : (folder / name).lexically_normal();
    }

    /// A cart if it is named like one.
    void put(const std::string& name, const std::string& code) const {
        std::filesystem::create_directories(at(name).parent_path());
        cart::Cart cart;
        cart.code = code;
        cart::writeAtomically(at(name), cart::isCartName(name) ? cart::encode(cart, name) : code);
    }

    std::optional<QTemporaryDir> m_root;
};
