// Written by make docs from BuiltInDesign.swift.

/** @type {import("gridcall").Design} */
const design = {
  "bars" : [
    {
      "edge" : "bottom",
      "name" : "controls",
      "size" : 72
    }
  ],
  "floatSize" : 0.3,
  "gap" : 4,
  "inset" : 4,
  "lastPage" : "match",
  "layout" : "grid",
  "minTile" : {
    "height" : 96,
    "width" : 96
  },
  "pageSize" : 49,
  "seats" : "steady",
  "when" : [
    {
      "if" : "width < 600",
      "then" : {
        "pageSize" : 15
      }
    },
    {
      "if" : "people > 9",
      "then" : {
        "cameraOff" : "last"
      }
    },
    {
      "if" : "height < 500",
      "then" : {
        "bars" : [
          {
            "edge" : "bottom",
            "name" : "controls",
            "size" : 56
          }
        ]
      }
    },
    {
      "if" : "width < 600 and height >= 600 and people <= 6 and shares = 0 and pins = 0",
      "then" : {
        "maxCrop" : 0.55
      }
    },
    {
      "if" : "width < 600 and height >= 600 and people = 3 and shares = 0 and pins = 0",
      "then" : {
        "maxCrop" : 0.3
      }
    },
    {
      "if" : "shares >= 1 and pins >= 1",
      "then" : {
        "maxCrop" : 0.5
      }
    },
    {
      "if" : "people = 2",
      "then" : {
        "self" : "float"
      }
    },
    {
      "if" : "width < 480 and height < 320",
      "then" : {
        "inset" : 0,
        "pageSize" : 1,
        "self" : "tile"
      }
    },
    {
      "if" : "width < 480 and height < 320",
      "then" : {
        "bars" : [
          {
            "name" : "controls",
            "off" : true
          }
        ]
      }
    },
    {
      "if" : "width < 320 and height < 480",
      "then" : {
        "inset" : 0,
        "pageSize" : 1,
        "self" : "tile"
      }
    },
    {
      "if" : "width < 320 and height < 480",
      "then" : {
        "bars" : [
          {
            "name" : "controls",
            "off" : true
          }
        ]
      }
    }
  ]
};

export default design;
