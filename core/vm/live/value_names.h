#pragma once

#include "vm/live/heap_image.h"

namespace vm {

/// Collects values of a heap, and names them as the code would: `hero.speed`, `walls[2].x`.
class ValueNames {
public:
    /// The field of an object, or with a nil key the object itself.
    void add(const HeapImage& image, int object, HeapImage::Value key = {});
    /// As UTF-8. Several within one variable go by that variable's name, and only the first few dozen count.
    std::vector<std::string> list() const;

private:
    struct Path {
        std::string variable, rest;
    };

    std::vector<Path> m_paths;
};

} // namespace vm
