---@meta
-- Effects, music and notes. Sound never affects play.

---A file or a tune. Either can be an effect or the music.
---@class hz.Sound
---@field volume number From 0 to 1. It multiplies that of each later playing.
---@field length integer In frames. Read-only.
local Sound = {}

---@class (exact) hz.PlayDef
---@field volume? number From 0 to 1. Default 1.
---@field pan? number From -1, left, to 1, right. Default 0.
---@field pitch? number Semitones up, from -48 to 48. Default 0.
---@field loop? boolean Repeats it until `stop`. If it is looping already, that is adjusted.

---Plays it as an effect, over whatever else is sounding.
---@param options? hz.PlayDef
function Sound:play(options) end

---Ends it wherever it is playing as an effect.
function Sound:stop() end

---Reads and checks a WAV or Ogg Vorbis file in the game's folder.
---@param file string
---@param volume? number From 0 to 1. Default 1.
---@return hz.Sound
function hz.sound(file, volume) end

---@class (exact) hz.TuneDef: hz.Instruments
---@field tempo? number Quarter notes a minute. Default 120.
---@field volume? number From 0 to 1. Default 1.

---Makes a sound from notes, with a field for each instrument that plays.
---@param def hz.TuneDef
---@return hz.Sound
function hz.tune(def) end

---@class (exact) hz.MusicDef
---@field volume? number From 0 to 1. Default 1.
---@field loop? boolean Default true.
---@field fade? integer The frames through which the last music fades out first. Default 0.

---Sets the music, or with nil stops it. Music that is playing already goes on.
---@param music hz.Sound?
---@param options? hz.MusicDef
function hz.music(music, options) end

---@class (exact) hz.NoteDef
---@field note integer|string From 0 to 127, or a name: 60 is `"c4"`, middle C.
---@field program? integer|string From 1 to 128, or an instrument's name. Default 1, the piano.
---@field channel? integer From 1 to 16. Channel 10 is the drums. Default 1.
---@field velocity? integer From 1 to 127. Default 100.
---@field length? integer The frames until it is released. Default 15.

---Plays one General MIDI note, as an effect.
---@param def hz.NoteDef
function hz.note(def) end

---Each is from 0 to 1, starts at 1, and also changes what is sounding.
---@class hz.Volumes
---@field master number
---@field effects number
---@field music number
