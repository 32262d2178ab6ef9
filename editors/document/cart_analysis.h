#pragma once

#include "lang/analysis/analysis.h"

#include <map>
#include <memory>

namespace document {

/// A cart's code and that of its includes at one moment, for any thread.
struct CodeSnapshot {
    struct File {
        std::string name;
        /// Null if it could not be read, and `failure` says why.
        std::shared_ptr<const std::string> code;
        cart::Message failure{};
    };

    /// An include that is not among these fails.
    lang::Source expand() const;

    File cart;
    /// As the #include lines spell them.
    std::map<std::string, File> includes;
    /// Rises with each change to any of them.
    int version = 0;
};

/// What one version of a cart's code means. It never changes, and every editor and panel reads the same one.
class CartAnalysis : public lang::Analysis {
public:
    explicit CartAnalysis(const CodeSnapshot& code);

    int version() const { return m_version; }
    /// For one of source().files().
    const std::string& codeOf(const std::string& file) const { return *m_codes.at(file); }

private:
    int m_version;
    std::map<std::string, std::shared_ptr<const std::string>> m_codes;
};

using SharedAnalysis = std::shared_ptr<const CartAnalysis>;

} // namespace document
