#include "assets/packing/small_packing.h"

#include "assets/packing/range_coder.h"
#include "cart/model/fixed.h"

#include <algorithm>
#include <numeric>

namespace assets {
namespace {

namespace fixed = cart::fixed;
using fixed::Raw;

// The packer below must do this arithmetic to the bit.
constexpr std::string_view smallCode = R"(-- unpacks s to address a. each pixel is a row of
-- questions, "is it colour c?", whose odds are learnt
-- from its neighbours.
local function unpack_small(s,a)
 local px,weights,keys,colours,x,range,w,h,at={},{},{},split"0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",0,0x.0001,ord(s,1,3)
 local near={ord(s,4,at-3)}
 for i=-256,16384 do px[i],weights[i]=0,0 end
 for row=0,h*128,128 do
  for i=row,row+w do
   add(colours,del(colours,px[i-near[2]]),1)
   add(colours,del(colours,px[i-near[1]]),1)
   for _,c in inext,colours do
    local z,hash,same=0,c+16,-1
    for k,back in inext,near do
     local v=px[i-back]
     same+=same
     if (v==c) same-=1
     hash=hash*101+v&16383
     z+=weights[hash]*6+weights[same]
     keys[k],keys[-k]=hash,same
    end
    while range<64 do
     at+=1
     range<<=8
     x=x<<8|ord(s,at)>>16
    end
    z>>=5
    local p=z/sqrt(z*z+2)/2+.5
    local part=range*p
    if x<part then
     range=part
     p-=1
    else
     x-=part
     range-=part
    end
    if abs(p)>.01 then
     for _,key in next,keys do weights[key]-=p end
    end
    if p<0 then
     px[i+1]=c
     poke(a+i/2,px[i]+c*16)
     break
    end
   end
  end
 end
end
)";

constexpr int rowLength = 2 * cart::MemoryBlock::stride;
/// The decoder's tables start that far below 0.
constexpr int margin = 256;
constexpr int hashCount = 16384;
constexpr int leastNeighbours = 2;
constexpr int mostNeighbours = 6;
/// How far back each lies, the most telling first. A note is four values.
using Neighbours = std::array<int, mostNeighbours>;
constexpr Neighbours pictureNeighbours{1, 128, 129, 127, 2, 256};
constexpr Neighbours soundNeighbours{4, 8, 1, 16, 2, 32};

int64_t cyclesOf(int64_t values, int64_t questions, int64_t lessons, int neighbours) {
    return 118'000 + 180 * values + questions * (74 + 27 * neighbours) + lessons * (9 + 14 * neighbours);
}

class SmallPacker {
public:
    SmallPacker(const cart::MemoryBlock& block, BlockKind kind)
        : m_block(block), m_near(kind == BlockKind::Sound ? soundNeighbours : pictureNeighbours),
          m_values(margin + rowLength * block.height()) {
        for (size_t index = 0; index < block.bytes.size(); ++index) {
            m_values[margin + 2 * block.offsetOf(index)] = block.bytes[index] & 15;
            m_values[margin + 2 * block.offsetOf(index) + 1] = block.bytes[index] >> 4 & 15;
        }
    }

    std::optional<PackedBlock> run() {
        const auto values = 2 * std::ssize(m_block.bytes);
        int64_t questions = 0;
        forEachQuestion([&](const uint8_t*, int) { ++questions; });
        for (m_count = mostNeighbours; cyclesOf(values, questions, questions, m_count) > mostSmallCycles;) {
            if (--m_count < leastNeighbours)
                return std::nullopt;
        }
        forEachQuestion([this](const uint8_t* value, int colour) { ask(value, colour); });
        if (m_hasOverflowed)
            return std::nullopt;
        std::string bytes{static_cast<char>(2 * m_block.width - 1), static_cast<char>(m_block.height() - 1),
                          static_cast<char>(3 + m_count)};
        for (int index = 0; index < m_count; ++index)
            bytes += static_cast<char>(m_near[index] - 1);
        return PackedBlock{Packing::Small, bytes + m_coder.bytes(),
                           static_cast<int>(cyclesOf(values, questions, m_lessons, m_count))};
    }

private:
    template <typename Ask>
    void forEachQuestion(const Ask& ask) const {
        std::array<uint8_t, 16> colours{};
        std::iota(colours.begin(), colours.end(), 0);
        for (int y = 0; y < m_block.height(); ++y) {
            for (int x = 0; x < 2 * m_block.width; ++x) {
                const uint8_t* const value = &m_values[margin + y * rowLength + x];
                for (const int back : {m_near[1], m_near[0]}) {
                    auto* const seen = std::ranges::find(colours, value[-back]);
                    std::rotate(colours.begin(), seen, seen + 1);
                }
                for (const uint8_t colour : colours) {
                    ask(value, colour);
                    if (colour == *value)
                        break;
                }
            }
        }
    }

    void ask(const uint8_t* value, int colour) {
        std::array<int, 2 * size_t{mostNeighbours}> keys{};
        Raw z = 0;
        int hash = colour + 16;
        int same = -1;
        for (int index = 0; index < m_count; ++index) {
            const int neighbour = value[-m_near[index]];
            same += same - (neighbour == colour ? 1 : 0);
            hash = (hash * 101 + neighbour) % hashCount;
            z = fixed::add(z, fixed::add(fixed::multiply(weight(hash), 6 * fixed::one), weight(same)));
            keys[2 * index] = hash;
            keys[2 * index + 1] = same;
        }
        z >>= 5;
        const std::optional<Raw> odds = oddsOf(z, 2);
        m_hasOverflowed |= !odds;
        if (m_hasOverflowed)
            return;
        m_coder.put(colour == *value, *odds);
        const Raw error = *odds - (colour == *value ? fixed::one : 0);
        if (std::abs(error) <= fixed::one / 100)
            return;
        ++m_lessons;
        for (int index = 0; index < 2 * m_count; ++index)
            weight(keys[index]) = fixed::subtract(weight(keys[index]), error);
    }

    Raw& weight(int key) { return m_weights[margin + key]; }

    const cart::MemoryBlock& m_block;
    Neighbours m_near;
    /// How many of those are used.
    int m_count = 0;
    std::vector<uint8_t> m_values;
    std::vector<Raw> m_weights = std::vector<Raw>(margin + hashCount);
    RangeCoder m_coder;
    int64_t m_lessons = 0;
    bool m_hasOverflowed = false;
};

} // namespace

std::optional<PackedBlock> packSmall(const cart::MemoryBlock& block, BlockKind kind) {
    return SmallPacker(block, kind).run();
}

std::string_view smallDecoder() {
    return smallCode;
}

} // namespace assets
