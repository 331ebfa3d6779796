<?xml version="1.0" encoding="UTF-8"?>

<!-- The settings page for xscreensaver and Xfce. What lies between the marks is written by make generate. -->
<screensaver name="raymaze" _label="Raymaze">

  <command arg="--root"/>

  <!-- options -->
  <hgroup>
    <vgroup>
      <select id="mode" label="Show">
        <option id="mode-default" _label="Show: default"/>
        <option id="mode-3d" _label="Show: 3d" arg-set="--mode 3d"/>
        <option id="mode-2d" _label="Show: 2d" arg-set="--mode 2d"/>
      </select>
      <select id="built-in" label="Theme">
        <option id="theme-default" _label="Theme: default"/>
        <option id="theme-classic" _label="Theme: classic" arg-set="--theme classic"/>
        <option id="theme-1995" _label="Theme: 1995" arg-set="--theme 1995"/>
        <option id="theme-gallery" _label="Theme: gallery" arg-set="--theme gallery"/>
        <option id="theme-dungeon" _label="Theme: dungeon" arg-set="--theme dungeon"/>
        <option id="theme-garden" _label="Theme: garden" arg-set="--theme garden"/>
        <option id="theme-random" _label="Theme: random" arg-set="--theme random"/>
      </select>
      <select id="maze" label="Maze size">
        <option id="maze-default" _label="Maze size: default"/>
        <option id="maze-6x6" _label="Maze size: 6x6" arg-set="--maze 6x6"/>
        <option id="maze-12x12" _label="Maze size: 12x12" arg-set="--maze 12x12"/>
        <option id="maze-24x24" _label="Maze size: 24x24" arg-set="--maze 24x24"/>
        <option id="maze-48x27" _label="Maze size: 48x27" arg-set="--maze 48x27"/>
      </select>
      <select id="speed" label="Speed">
        <option id="speed-default" _label="Speed: default"/>
        <option id="speed-0.25" _label="Speed: 0.25" arg-set="--speed 0.25"/>
        <option id="speed-0.5" _label="Speed: 0.5" arg-set="--speed 0.5"/>
        <option id="speed-0.75" _label="Speed: 0.75" arg-set="--speed 0.75"/>
        <option id="speed-1" _label="Speed: 1" arg-set="--speed 1"/>
        <option id="speed-1.5" _label="Speed: 1.5" arg-set="--speed 1.5"/>
        <option id="speed-2" _label="Speed: 2" arg-set="--speed 2"/>
        <option id="speed-4" _label="Speed: 4" arg-set="--speed 4"/>
      </select>
      <select label="Turns">
        <option id="turns-default" _label="Turns: default"/>
        <option id="turns-arc" _label="Turns: arc" arg-set="--turns arc"/>
        <option id="turns-pivot" _label="Turns: pivot" arg-set="--turns pivot"/>
      </select>
      <select id="rats" label="Rats">
        <option id="rats-default" _label="Rats: default"/>
        <option id="rats-0" _label="Rats: 0" arg-set="--rats 0"/>
        <option id="rats-1" _label="Rats: 1" arg-set="--rats 1"/>
        <option id="rats-4" _label="Rats: 4" arg-set="--rats 4"/>
        <option id="rats-12" _label="Rats: 12" arg-set="--rats 12"/>
      </select>
    </vgroup>
    <vgroup>
      <select id="polyhedra" label="Polyhedra">
        <option id="polyhedra-default" _label="Polyhedra: default"/>
        <option id="polyhedra-0" _label="Polyhedra: 0" arg-set="--polyhedra 0"/>
        <option id="polyhedra-2" _label="Polyhedra: 2" arg-set="--polyhedra 2"/>
        <option id="polyhedra-12" _label="Polyhedra: 12" arg-set="--polyhedra 12"/>
      </select>
      <select label="Logos">
        <option id="logos-default" _label="Logos: default"/>
        <option id="logos-0" _label="Logos: 0" arg-set="--logos 0"/>
        <option id="logos-1" _label="Logos: 1" arg-set="--logos 1"/>
        <option id="logos-10" _label="Logos: 10" arg-set="--logos 10"/>
      </select>
      <select label="Wall pictures">
        <option id="panels-default" _label="Wall pictures: default"/>
        <option id="panels-0" _label="Wall pictures: 0" arg-set="--panels 0"/>
        <option id="panels-24" _label="Wall pictures: 24" arg-set="--panels 24"/>
        <option id="panels-60" _label="Wall pictures: 60" arg-set="--panels 60"/>
      </select>
      <boolean id="map" _label="Overhead map" arg-set="--map"/>
      <boolean id="light" _label="Darken with distance" arg-set="--light"/>
      <boolean _label="Show frame rate" arg-set="--show-fps"/>
    </vgroup>
    <vgroup>
      <select label="2D colour">
        <option id="color-default" _label="2D colour: default"/>
        <option id="color-rainbow" _label="2D colour: rainbow" arg-set="--color rainbow"/>
        <option id="color-orange" _label="2D colour: orange" arg-set="--color orange"/>
        <option id="color-limegreen" _label="2D colour: limegreen" arg-set="--color limegreen"/>
        <option id="color-dodgerblue" _label="2D colour: dodgerblue" arg-set="--color dodgerblue"/>
        <option id="color-white" _label="2D colour: white" arg-set="--color white"/>
      </select>
      <select id="fps" label="Frame rate">
        <option id="fps-default" _label="Frame rate: default"/>
        <option id="fps-15" _label="Frame rate: 15" arg-set="--fps 15"/>
        <option id="fps-30" _label="Frame rate: 30" arg-set="--fps 30"/>
        <option id="fps-60" _label="Frame rate: 60" arg-set="--fps 60"/>
        <option id="fps-120" _label="Frame rate: 120" arg-set="--fps 120"/>
      </select>
      <select label="Filter">
        <option id="filter-default" _label="Filter: default"/>
        <option id="filter-auto" _label="Filter: auto" arg-set="--filter auto"/>
        <option id="filter-smooth" _label="Filter: smooth" arg-set="--filter smooth"/>
        <option id="filter-nearest" _label="Filter: nearest" arg-set="--filter nearest"/>
      </select>
      <select label="Pixel size">
        <option id="scale-default" _label="Pixel size: default"/>
        <option id="scale-auto" _label="Pixel size: auto" arg-set="--scale auto"/>
        <option id="scale-1" _label="Pixel size: 1" arg-set="--scale 1"/>
        <option id="scale-2" _label="Pixel size: 2" arg-set="--scale 2"/>
        <option id="scale-4" _label="Pixel size: 4" arg-set="--scale 4"/>
      </select>
    </vgroup>
  </hgroup>
  <file id="theme" _label="Theme" arg="--theme %" argument='--theme "%"' type="folder" _default=""/>
  <file id="wall" _label="Walls" arg="--wall %" argument='--wall "%"' type="file" _default=""/>
  <file id="floor" _label="Floor" arg="--floor %" argument='--floor "%"' type="file" _default=""/>
  <file id="ceiling" _label="Ceiling" arg="--ceiling %" argument='--ceiling "%"' type="file" _default=""/>
  <file id="pictures" _label="Photos" arg="--pictures %" argument='--pictures "%"' type="folder" _default=""/>
  <!-- /options -->

  <_description>
A walk through a brick maze, with your photos on the walls if you like.

What is left at its default here comes from Raymaze Setup.
  </_description>
</screensaver>
