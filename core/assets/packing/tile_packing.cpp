#include "assets/packing/tile_packing.h"

#include "assets/packing/quick_packing.h"
#include "assets/packing/range_coder.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace assets {
namespace {

namespace fixed = cart::fixed;
using fixed::Raw;

// The packer below must do this arithmetic to the bit.
constexpr std::string_view tileCode = R"(-- unpacks s to address a. a cell is guessed from its
-- neighbours, or else asked for, "is it tile t?", with
-- odds that are learnt as it goes.
local function unpack_tiles(s,a)
 local guesses,doubts,weights,x,range,above,tile,back,hi,lo,at={},{},{},0,0x.0001,0,0,ord(s,1,4)
 at+=5
 local tiles={ord(s,5,at-4)}
 local function ask(p)
  while range<64 do
   at+=1
   range<<=8
   x=x<<8|ord(s,at)>>16
  end
  p*=range
  if (x<p) range=p return true
  x-=p
  range-=p
 end
 for i=0,hi*256+lo do
  above=above<<8|(i<back and 0 or @(a+i-back))>>16
  local near=above<<8|tile>>16
  local doubt=doubts[near]
  tile=guesses[near]
  if doubt and not ask(doubt) then
   doubts[near]=doubt-doubt*2*doubt
  else
   for k,t in inext,tiles do
    if t~=tile then
     local z,keys=-1,{t,near&0x.00ff|t+256,near&255|t+256>>16}
     for _,key in inext,keys do z+=weights[key] or 0 end
     local p=z/sqrt(z*z+4)/2+.5
     if (ask(p)) p-=1
     for _,key in inext,keys do weights[key]=(weights[key] or 0)-p end
     if p<0 then
      tile=add(tiles,deli(tiles,k),1)
      break
     end
    end
   end
   if doubt and doubt<.125 then
    doubts[near]*=2
   else
    guesses[near],doubts[near]=tile,.25
   end
  end
  poke(a+i,tile)
 end
end
)";

class TilePacker {
public:
    TilePacker(std::string_view cells, int width) : m_cells(cells), m_back(std::clamp(width - 1, 1, 255)) {
        for (const uint8_t tile : cells) {
            if (std::ranges::find(m_tiles, tile) == m_tiles.end())
                m_tiles.push_back(tile);
        }
    }

    std::optional<PackedBlock> run() {

        const size_t last = m_cells.size() - 1;
        std::string header{static_cast<char>(m_back), static_cast<char>(last >> 8), static_cast<char>(last),
                           static_cast<char>(m_tiles.size() - 1)};
        header.append(m_tiles.begin(), m_tiles.end());
        uint32_t above = 0;
        for (int index = 0; index < std::ssize(m_cells); ++index) {
            above = above << 8 | cellAt(index - m_back);
            put(above << 8 | cellAt(index - 1), cellAt(index));
            if (m_hasOverflowed || m_cycles > mostSmallCycles)
                return std::nullopt;
        }
        return PackedBlock{Packing::Small, header + m_coder.bytes(), m_cycles};
    }

private:
    struct Guess {
        uint8_t tile;
        /// The odds that it is wrong.
        Raw doubt;
    };

    uint8_t cellAt(int index) const { return index < 0 ? 0 : m_cells[index]; }

    void put(uint32_t near, uint8_t tile) {
        const auto [known, isNew] = m_guesses.try_emplace(near, Guess{tile, fixed::one / 4});
        Guess& guess = known->second;
        m_cycles += 64;
        if (!isNew)
            m_coder.put(guess.tile != tile, guess.doubt);
        if (!isNew && guess.tile == tile) {
            guess.doubt -= fixed::multiply(2 * guess.doubt, guess.doubt);
            return;
        }
        const auto found = std::ranges::find(m_tiles, tile);
        for (const uint8_t asked : std::span(m_tiles.begin(), found + 1)) {
            if (isNew || asked != guess.tile)
                ask(near, asked, asked == tile);
        }
        m_cycles += 18 + 4 * static_cast<int>(m_tiles.size());
        std::rotate(m_tiles.begin(), found, found + 1);
        guess = guess.doubt < fixed::one / 8 ? Guess{guess.tile, 2 * guess.doubt} : Guess{tile, fixed::one / 4};
    }

    void ask(uint32_t near, uint32_t tile, bool isYes) {
        const std::array keys{tile << 16, (near & 0xff) | (tile + 256) << 16, (near & 0xff0000) | (tile + 256)};
        Raw z = -fixed::one;
        for (const uint32_t key : keys)
            z = fixed::add(z, m_weights[key]);
        const std::optional<Raw> odds = oddsOf(z, 4);
        m_hasOverflowed |= !odds;
        if (m_hasOverflowed)
            return;
        m_coder.put(isYes, *odds);
        for (const uint32_t key : keys)
            m_weights[key] -= *odds - (isYes ? fixed::one : 0);
        m_cycles += 153;
    }

    std::string_view m_cells;
    /// From a cell to the one above and right of it.
    int m_back;
    /// Those that were last asked for come first.
    std::vector<uint8_t> m_tiles;
    std::unordered_map<uint32_t, Guess> m_guesses;
    std::unordered_map<uint32_t, Raw> m_weights;
    RangeCoder m_coder;
    int m_cycles = 0;
    bool m_hasOverflowed = false;
};

} // namespace

std::optional<PackedBlock> packTiles(std::string_view cells, int width) {
    return TilePacker(cells, width).run();
}

PackedBlock packTilesQuickly(std::string_view cells) {
    return packQuick({cart::MemoryBlock::stride, std::string(cells)});
}

std::string_view tileDecoder() {
    return tileCode;
}

} // namespace assets
